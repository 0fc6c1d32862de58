-- The CPM quality that each node contributes to its current cluster:
-- intra-cluster edge weight - resolution * node_weight * (cluster weight - node_weight).
-- Parameters: resolution.
-- Inputs: block_edges, round_clusters.

WITH endpoints AS (
    SELECT
        unnest([edge.source, edge.target]) AS node_index,
        (edge.weight * 1e9)::BIGINT AS scaled_weight
    FROM block_edges AS edge
    INNER JOIN round_clusters AS source_node ON edge.source = source_node.node_index
    INNER JOIN round_clusters AS target_node ON edge.target = target_node.node_index
    -- With an equality, the planner may first join all pairs of nodes in a cluster.
    WHERE abs(source_node.cluster_id - target_node.cluster_id) < 1
),

internal_weights AS (
    SELECT node_index, sum(scaled_weight)::BIGINT / 1e9 AS weight
    FROM endpoints
    GROUP BY node_index
),

cluster_weights AS (
    SELECT cluster_id, sum(node_weight)::BIGINT AS node_weight
    FROM round_clusters
    GROUP BY cluster_id
)

SELECT
    nodes.node_id, nodes.node_weight, nodes.paper_count, nodes.block_id, nodes.cluster_id,
    (
        coalesce(internal_weights.weight, 0)
        - getvariable('resolution') * nodes.node_weight
        * (cluster_weights.node_weight - nodes.node_weight)
    )::FLOAT AS current_quality
FROM round_clusters AS nodes
INNER JOIN cluster_weights ON nodes.cluster_id = cluster_weights.cluster_id
LEFT JOIN internal_weights ON nodes.node_index = internal_weights.node_index
