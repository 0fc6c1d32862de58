-- The resolution search's target at each level, shared by all models of the study.
-- With `cluster_by = "count"`, it follows Boyack & Klavans (2020): each level has a tenth as many
-- clusters as the level below, and level 1's min_size applies at every level.
-- Grain: one row per level; none for an empty corpus.

WITH sizes AS (
    SELECT
        count(*) AS paper_count,
        coalesce(getvariable('cluster_size'), compute_default_cluster_size(count(*))) AS mean_size,
        getvariable('cluster_by') = 'count' AS is_count_target
    FROM corpus
)

SELECT
    targets.level,
    targets.target_kind,
    targets.target_value,
    CASE
        WHEN sizes.is_count_target THEN min(targets.min_size) OVER () ELSE targets.min_size
    END AS min_size
FROM sizes
CROSS JOIN
    list_level_targets(
        sizes.paper_count,
        sizes.mean_size,
        getvariable('cluster_by'),
        CASE
            WHEN sizes.is_count_target THEN 10
            ELSE compute_level_ratio(sizes.paper_count, sizes.mean_size)
        END
    ) AS targets
ORDER BY targets.level
