-- Each level-1 node's cluster at `level` - 1.
-- Parameters: nodes_table (the level-1 nodes), node_clusters_table, run_id, level.

WITH run_assignments AS (
    SELECT level, node_id, cluster_id
    FROM query_table(getvariable('node_clusters_table'))
    WHERE run_id = getvariable('run_id') AND level < getvariable('level')
)

SELECT
    nodes.node_id,
    nodes.node_weight,
    nodes.paper_count,
    coalesce(level_2.cluster_id, level_1.cluster_id) AS cluster_id
FROM query_table(getvariable('nodes_table')) AS nodes
INNER JOIN run_assignments AS level_1 ON nodes.node_id = level_1.node_id AND level_1.level = 1
LEFT JOIN run_assignments AS level_2 ON level_1.cluster_id = level_2.node_id AND level_2.level = 2
