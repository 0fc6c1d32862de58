-- The resolution search's target at each level of the topic map. The mean topic size is that of a
-- custom classification, else follows the setting `topics`, else `topic_size`, else the default.
-- A small corpus has a lower default, a 40th of its papers, but at least 10 or a tenth of them.
-- It has topics of at least five papers, and at most two levels.
-- The top level is finer than the study's: otherwise one cluster would hold half of the papers.
-- Grain: one row per level; none without papers.
-- Columns:
--   is_small: True if the map has the lower default size of a small corpus.

WITH sizes AS (
    SELECT
        count(*) AS paper_count,
        paper_count / nullif(count(DISTINCT class), 0) AS class_size,
        coalesce(class_size, paper_count / getvariable('topics'), getvariable('topic_size'))
            AS requested_size,
        greatest(paper_count / 40, least(paper_count / 10, 10), 2) AS size_limit,
        compute_default_cluster_size(paper_count) AS default_size
    FROM map_papers
    LEFT JOIN map_custom_classes ON map_papers.doc_id = map_custom_classes.doc_id
),

parameters AS (
    SELECT
        paper_count,
        requested_size IS NULL AND size_limit < default_size AS is_small,
        coalesce(requested_size, least(size_limit, default_size)) AS mean_size,
        if(getvariable('topics') IS NULL OR class_size IS NOT NULL, 'granularity', 'count') AS kind,
        pow(compute_level_ratio(paper_count, 1.75 * mean_size), if(is_small, 2, 1)) AS ratio
    FROM sizes
)

SELECT
    targets.level,
    targets.target_kind,
    targets.target_value,
    greatest(2, targets.min_size, if(is_small, least(5, mean_size / 2), 0))::INTEGER AS min_size,
    is_small
FROM parameters
CROSS JOIN list_level_targets(paper_count, mean_size, kind, ratio) AS targets
WHERE targets.level <= 2 OR NOT is_small
ORDER BY targets.level
