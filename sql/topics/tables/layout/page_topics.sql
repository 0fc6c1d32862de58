-- The topics that topics.html lists, by descending level and size. Up to 40,000 papers the limits
-- are 1,000 rows and 420 cards; above that, 4,000 and 1,300.
-- Grain: one row per topic that the page lists.
-- Columns:
--   has_card: True if the topic has a profile card as well as a table row.
--   is_drawn: True at the level that the map draws: the lowest that is fully listed, or else the
--     top level.

WITH limits AS (
    SELECT
        CASE WHEN count(*) <= 40000 THEN 1000 ELSE 4000 END AS row_limit,
        CASE WHEN count(*) <= 40000 THEN 420 ELSE 1300 END AS card_limit
    FROM document_topics
),

ranked AS (
    SELECT
        topic_id,
        level,
        row_number() OVER (ORDER BY level DESC, size DESC, topic_id ASC) AS position,
        count(*) OVER (ORDER BY level DESC) AS cumulative_count
    FROM topics
    WHERE NOT is_hidden
),

drawn_level AS (
    SELECT coalesce(min(level) FILTER (WHERE cumulative_count <= row_limit), max(level)) AS level
    FROM ranked
    CROSS JOIN limits
)

SELECT
    ranked.topic_id,
    ranked.position <= limits.card_limit AS has_card,
    ranked.level = drawn_level.level AS is_drawn
FROM ranked
CROSS JOIN limits
CROSS JOIN drawn_level
WHERE ranked.position <= limits.row_limit
