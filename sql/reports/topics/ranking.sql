-- The ranking tables, with their rows in order of size and the optional columns that they have.
-- Grain: one row per level that has a listed topic.

WITH visible_counts AS (
    SELECT level, count(*) AS visible_count
    FROM topics
    WHERE NOT is_hidden
    GROUP BY level
)

SELECT
    topic.level,
    topic.noun,
    topic.is_drawn,
    visible_counts.visible_count,
    count(*) AS listed_count,
    coalesce(bool_or(bool_or(topic.median_rcr != 0)) OVER (), FALSE) AS has_rcr,
    count(topic.mean_citations) > 0 AS has_citations,
    count(topic.impact_low) > 0 AS has_impact,
    count(topic.open_access_fraction) > 0 AS has_open_access,
    coalesce(topic.level = 1 AND bool_or(topic.stability != 0), FALSE) AS has_stability,
    list(topic ORDER BY topic.topic_id) AS topics
FROM list_page_topics() AS topic
INNER JOIN visible_counts ON topic.level = visible_counts.level
GROUP BY topic.level, topic.noun, topic.is_drawn, visible_counts.visible_count
ORDER BY topic.level
