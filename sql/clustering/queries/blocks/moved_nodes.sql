-- Each node's cluster after all nodes make, simultaneously, the move that raises CPM quality most.
-- Only clusters of other blocks are candidates: Leiden has evaluated those of the node's block.
-- Low-weight edges must be included: omitting them loses about 1% of quality on real graphs.
-- Parameters: edges_table, resolution.
-- Inputs: node_quality.

WITH cross_block_edges AS (
    SELECT
        edge.source, edge.target, edge.weight,
        source_node.cluster_id AS source_cluster_id,
        target_node.cluster_id AS target_cluster_id,
        source_node.current_quality AS source_quality,
        target_node.current_quality AS target_quality
    FROM query_table(getvariable('edges_table')) AS edge
    INNER JOIN node_quality AS source_node ON edge.source = source_node.node_id
    INNER JOIN node_quality AS target_node ON edge.target = target_node.node_id
    WHERE source_node.block_id != target_node.block_id
),

endpoints AS (
    SELECT
        unnest([source, target]) AS node_id,
        unnest([target_cluster_id, source_cluster_id]) AS cluster_id,
        unnest([source_quality, target_quality]) AS current_quality,
        weight
    FROM cross_block_edges
),

-- The change in quality before the resolution penalty is an upper bound, and prunes most moves.
candidate_moves AS (
    SELECT
        node_id,
        cluster_id,
        sum((weight * 1e9)::BIGINT)::BIGINT / 1e9 - current_quality AS max_quality_delta
    FROM endpoints
    GROUP BY node_id, cluster_id, current_quality
    HAVING max_quality_delta > 0
),

cluster_weights AS (
    SELECT cluster_id, sum(node_weight)::BIGINT AS node_weight
    FROM node_quality
    GROUP BY cluster_id
),

scored_moves AS (
    SELECT
        candidate_moves.node_id,
        candidate_moves.cluster_id,
        candidate_moves.max_quality_delta
        - getvariable('resolution') * node_quality.node_weight * cluster_weights.node_weight
            AS quality_delta
    FROM candidate_moves
    LEFT JOIN node_quality ON candidate_moves.node_id = node_quality.node_id
    LEFT JOIN cluster_weights ON candidate_moves.cluster_id = cluster_weights.cluster_id
),

-- quality_delta and cluster_id are packed into one integer, so max() needs little memory.
best_moves AS (
    SELECT
        node_id,
        max(((quality_delta * 1e9)::BIGINT::HUGEINT << 32) + cluster_id) & 4294967295 AS cluster_id
    FROM scored_moves
    WHERE quality_delta > 0
    GROUP BY node_id
)

SELECT
    node_quality.node_id,
    node_quality.node_weight,
    node_quality.paper_count,
    coalesce(best_moves.cluster_id::INTEGER, node_quality.cluster_id) AS cluster_id
FROM node_quality
LEFT JOIN best_moves ON node_quality.node_id = best_moves.node_id
