-- The five findings of highest priority that the data supports.
-- Grain: one row per finding. A column that its kind does not use is NULL.
-- `topic_ids` lists the topics that a finding names.
-- To add a kind, add a branch to `candidates` and its wording to templates/topics/findings.j2.

CREATE OR REPLACE TEMP MACRO list_topic_findings() AS TABLE
    WITH totals AS (
        SELECT * FROM summarize_topic_map() -- noqa: AM04
    ),

    periods AS (
        SELECT earlier_from, earlier_to, recent_from, recent_to, earlier_total, recent_total
        FROM growth_periods
    ),

    rejected_periods AS (
        SELECT earlier_from, earlier_to, recent_from, recent_to, earlier_total, recent_total
        FROM candidate_periods
        WHERE NOT EXISTS (SELECT 1 FROM periods)
        ORDER BY earlier_from
        LIMIT 1
    ),

    largest_groups AS (
        SELECT
            list(
                { 'topic_id': topic_id, 'label': label, 'share': share }
                ORDER BY size DESC, topic_id ASC
            )[:3] AS named_topics
        FROM list_page_topics()
        WHERE
            level = (
                SELECT group_level FROM totals
                WHERE has_groups
            )
        HAVING count(*) > 1
    ),

    largest_topics AS (
        SELECT
            list(
                { 'topic_id': topic_id, 'label': label, 'size': size }
                ORDER BY size DESC, topic_id ASC
            )[:2] AS named_topics
        FROM list_page_topics()
        WHERE is_drawn
        HAVING count(*) > 0
    ),

    top_trends AS (
        SELECT * FROM rank_topic_trends() -- noqa: AM04
        WHERE trend_rank = 1
    ),

    top_topics AS (
        SELECT * FROM find_top_topics() -- noqa: AM04
    ),

    -- noqa: disable=AM04,AM07
    candidates AS (
        SELECT
            10 AS priority,
            CASE
                WHEN largest_groups.named_topics IS NOT NULL THEN 'main_groups'
                WHEN totals.topic_count > 1 THEN 'typical_size'
                ELSE 'single_topic'
            END AS kind,
            totals.topic_count,
            totals.median_size,
            totals.group_noun,
            totals.group_count,
            totals.assigned_count < totals.paper_count AS has_unassigned_papers,
            largest_groups.named_topics AS main_groups
        FROM totals
        LEFT JOIN largest_groups ON TRUE

        UNION ALL BY NAME
        SELECT
            20 AS priority,
            'largest_topic' AS kind,
            largest_topics.named_topics[1] AS largest_topic,
            largest_topics.named_topics[2] AS second_topic
        FROM largest_topics

        -- The first of these findings states the periods. The third ranks below citation impact.
        UNION ALL BY NAME
        SELECT
            [31, 32, 59][row_number() OVER (ORDER BY top_trends.kind_index)] AS priority,
            top_trends.trend_kind AS kind,
            row_number() OVER (ORDER BY top_trends.kind_index) = 1 AS states_periods,
            top_trends.*,
            periods.*
        FROM top_trends
        CROSS JOIN periods

        UNION ALL BY NAME
        SELECT 50 AS priority, 'no_trend' AS kind, periods.*
        FROM periods
        WHERE NOT EXISTS (SELECT 1 FROM top_trends)

        UNION ALL BY NAME
        SELECT 55 AS priority, 'incomparable_periods' AS kind, rejected_periods.*
        FROM rejected_periods

        UNION ALL BY NAME
        SELECT 60 AS priority, 'top_funder' AS kind, top_funder.*
        FROM find_top_funder() AS top_funder

        UNION ALL BY NAME
        SELECT 56 AS priority, 'highest_rcr' AS kind, top_topics.*
        FROM top_topics
        WHERE metric = 'rcr'

        -- Impact within the corpus is reported only where no Relative Citation Ratio is.
        UNION ALL BY NAME
        SELECT 57 AS priority, 'highest_impact' AS kind, top_topics.*
        FROM top_topics
        WHERE
            top_topics.metric = 'impact'
            AND 'rcr' NOT IN (SELECT reported.metric FROM top_topics AS reported)

        UNION ALL BY NAME
        SELECT
            80 AS priority,
            'most_funded' AS kind,
            top_topics.*,
            totals.funded_count / totals.assigned_count AS overall_value
        FROM top_topics
        CROSS JOIN totals
        WHERE top_topics.metric = 'grants'

        UNION ALL BY NAME
        SELECT 90 AS priority, 'most_cohesive' AS kind, top_topics.*
        FROM top_topics
        WHERE metric = 'cohesion'

        UNION ALL BY NAME
        SELECT 100 AS priority, 'no_growth_periods' AS kind
        WHERE NOT EXISTS (SELECT 1 FROM candidate_periods)

        UNION ALL BY NAME
        SELECT 110 AS priority, 'coverage' AS kind, assigned_count, paper_count
        FROM totals
    )

    SELECT
        row_number() OVER (ORDER BY candidates.priority) AS position,
        candidates.* EXCLUDE (priority),
        totals.drawn_noun AS noun,
        totals.hidden_count > 0 AS has_hidden_topics,
        list_distinct(
            [candidates.topic_id, largest_topic['topic_id'], second_topic['topic_id']]
            || coalesce([topic['topic_id'] FOR topic IN main_groups], [])
        ) AS topic_ids
    FROM candidates
    CROSS JOIN totals
    ORDER BY position
    LIMIT 5
