-- Each assigned paper's cluster at each level of the topic map, after small clusters are merged.
-- Grain: one row per level and paper.

WITH levels AS (
    SELECT
        unnest([1, 2, 3]) AS level,
        doc_id,
        unnest([cluster_1, cluster_2, cluster_3]) AS cluster
    FROM number_nested_clusters('map_node_clusters', 'map_assigned_documents')
    WHERE run_id = 1
),

-- A top level that joins few topics would only repeat them.
redundant_levels AS (
    SELECT 2 AS level
    FROM levels
    HAVING
        count(DISTINCT cluster) FILTER (WHERE level = 2)
        > 2 / 3 * count(DISTINCT cluster) FILTER (WHERE level = 1)
        AND count(cluster) FILTER (WHERE level = 3) = 0
)

SELECT level, doc_id, cluster
FROM levels
WHERE cluster IS NOT NULL AND level NOT IN (SELECT redundant_levels.level FROM redundant_levels)
ORDER BY level, doc_id
