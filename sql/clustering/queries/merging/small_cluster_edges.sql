-- The edge weight from each cluster under `min_size` papers to each adjacent cluster.
-- Parameters: edges_table, min_size.
-- Inputs: merged_nodes.

WITH small_clusters AS (
    SELECT cluster_id
    FROM merged_nodes
    GROUP BY cluster_id
    HAVING sum(paper_count) < getvariable('min_size')
),

cluster_edges AS MATERIALIZED (
    SELECT source, target, weight FROM contract_edges(getvariable('edges_table'), 'merged_nodes')
)

SELECT source AS cluster_id, target AS neighbor_id, weight
FROM cluster_edges
WHERE source IN (SELECT small_clusters.cluster_id FROM small_clusters)
UNION ALL
SELECT target AS cluster_id, source AS neighbor_id, weight
FROM cluster_edges
WHERE target IN (SELECT small_clusters.cluster_id FROM small_clusters)
