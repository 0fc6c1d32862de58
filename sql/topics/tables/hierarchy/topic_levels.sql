-- The levels of the map, with their names in reports.
-- Grain: one row per level; a small corpus has fewer than three.
-- Columns:
--   noun: `topic` at level 1, `area` at the top, `theme` between them.
--   topic_count: Number of topics at this level.
--   is_overview: True for the level that determines the map's colors: the highest above level 1
--     at which no topic has more than half of the papers; or else more than 80%; or else level 1.

WITH levels AS (
    SELECT level, count(*) AS topic_count, max(size) / sum(size) AS largest_fraction
    FROM topic_tree
    GROUP BY level
)

SELECT
    level,
    CASE level WHEN 1 THEN 'topic' WHEN max(level) OVER () THEN 'area' ELSE 'theme' END AS noun,
    topic_count,
    level = coalesce(
        max(level) FILTER (WHERE level > 1 AND largest_fraction <= 0.5) OVER (),
        min(level) FILTER (WHERE level > 1 AND largest_fraction <= 0.8) OVER (),
        1
    ) AS is_overview
FROM levels
