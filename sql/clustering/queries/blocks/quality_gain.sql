-- The increase in CPM quality during the latest round, as a fraction of the final quality.
-- Parameters: resolution.
-- Inputs: block_edges, round_clusters.

WITH classified_edges AS (
    SELECT
        (block_edges.weight * 1e9)::BIGINT AS scaled_weight,
        source_node.initial_cluster_id = target_node.initial_cluster_id AS was_internal,
        source_node.cluster_id = target_node.cluster_id AS is_internal
    FROM block_edges
    INNER JOIN round_clusters AS source_node ON block_edges.source = source_node.node_index
    INNER JOIN round_clusters AS target_node ON block_edges.target = target_node.node_index
),

sizes AS (
    SELECT initial_cluster_id, cluster_id, sum(node_weight) AS size
    FROM round_clusters
    GROUP BY GROUPING SETS ((initial_cluster_id), (cluster_id))
),

qualities AS (
    SELECT
        sum(scaled_weight * was_internal::INTEGER) / 1e9 - getvariable('resolution') * (
            SELECT sum(size * (size - 1)) / 2 FROM sizes
            WHERE cluster_id IS NULL
        ) AS initial_quality,
        sum(scaled_weight * is_internal::INTEGER) / 1e9 - getvariable('resolution') * (
            SELECT sum(size * (size - 1)) / 2 FROM sizes
            WHERE initial_cluster_id IS NULL
        ) AS final_quality
    FROM classified_edges
)

SELECT coalesce((final_quality - initial_quality) / nullif(final_quality, 0), 0) AS relative_gain
FROM qualities
