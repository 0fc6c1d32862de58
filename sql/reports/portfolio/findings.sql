-- The findings of a portfolio, in order of priority.
-- Grain: one row per finding. A column that its kind does not use is NULL.
-- Parameters: portfolio_id.
-- To add a kind, add a branch to `candidates` and its wording to templates/portfolio/findings.j2.

WITH totals AS (
    SELECT * FROM summarize_portfolio() -- noqa: AM04
),

largest_topic AS (
    SELECT label, paper_count, portfolio_share, topic_share
    FROM list_portfolio_topics()
    WHERE level = 1 AND paper_count > 0
    ORDER BY paper_count DESC, topic_id ASC
    LIMIT 1
),

top_focus AS (
    SELECT label, paper_count, specialisation, specialisation_low, specialisation_high
    FROM list_portfolio_topics()
    WHERE level = 1 AND is_focus
    ORDER BY specialisation_low DESC, topic_id ASC
    LIMIT 1
),

growing_totals AS (
    SELECT sum(paper_count) AS growing_count, sum(size) AS map_growing_count
    FROM list_portfolio_topics()
    WHERE level = 1 AND trend = 'growing'
    HAVING count(*) > 0
),

top_gap AS (
    SELECT label, gap_count FROM list_portfolio_topics()
    WHERE is_gap AND gap_rank = 1
),

-- noqa: disable=AM04,AM07
candidates AS (
    SELECT 10 AS priority, 'matches' AS kind, totals.*
    FROM totals

    UNION ALL BY NAME
    SELECT 20 AS priority, 'largest_topic' AS kind, largest_topic.*
    FROM largest_topic

    UNION ALL BY NAME
    SELECT 30 AS priority, 'specialisation' AS kind, top_focus.*
    FROM top_focus

    UNION ALL BY NAME
    SELECT 31 AS priority, 'no_specialisation' AS kind
    WHERE NOT EXISTS (SELECT 1 FROM top_focus)

    UNION ALL BY NAME
    SELECT 35 AS priority, 'impact' AS kind, totals.*
    FROM totals
    WHERE impact_low IS NOT NULL

    UNION ALL BY NAME
    SELECT
        40 AS priority,
        'growing_fraction' AS kind,
        growing_totals.growing_count / nullif(totals.paper_count, 0) AS growing_fraction,
        growing_totals.map_growing_count / totals.map_paper_count AS map_growing_fraction
    FROM growing_totals
    CROSS JOIN totals

    UNION ALL BY NAME
    SELECT 50 AS priority, 'gaps' AS kind, top_gap.*
    FROM top_gap

    UNION ALL BY NAME
    SELECT 51 AS priority, 'no_gaps' AS kind
    FROM growing_totals
    WHERE NOT EXISTS (SELECT 1 FROM top_gap)
)

SELECT row_number() OVER (ORDER BY priority) AS position, candidates.* EXCLUDE (priority)
FROM candidates
ORDER BY position
