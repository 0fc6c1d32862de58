-- Each node in the cluster of the sparsified graph to which it has the most weight, in the form of
-- moved_nodes. A node without a sampled neighbor is a singleton cluster.
-- Parameters: nodes_table, edges_table.
-- Inputs: proxy_nodes; assignments (Arrow; its node_id is a proxy_index).

WITH sampled_nodes AS MATERIALIZED (
    SELECT proxy_nodes.node_id, assignments.cluster_id
    FROM proxy_nodes
    INNER JOIN assignments ON proxy_nodes.proxy_index = assignments.node_id
    WHERE proxy_nodes.is_sampled
),

endpoints AS (
    SELECT edge.target AS node_id, sampled_nodes.cluster_id, edge.weight
    FROM query_table(getvariable('edges_table')) AS edge
    INNER JOIN sampled_nodes ON edge.source = sampled_nodes.node_id
    UNION ALL
    SELECT edge.source AS node_id, sampled_nodes.cluster_id, edge.weight
    FROM query_table(getvariable('edges_table')) AS edge
    INNER JOIN sampled_nodes ON edge.target = sampled_nodes.node_id
),

cluster_weights AS (
    SELECT node_id, cluster_id, sum(round(weight * 1e9)) AS scaled_weight
    FROM endpoints
    GROUP BY node_id, cluster_id
),

-- The weight and cluster_id are packed into one integer, so max() needs little memory.
best_clusters AS (
    SELECT
        node_id,
        max((scaled_weight::BIGINT::HUGEINT << 32) + cluster_id) & 4294967295 AS cluster_id
    FROM cluster_weights
    GROUP BY node_id
)

SELECT
    nodes.node_id,
    nodes.node_weight,
    nodes.paper_count,
    coalesce(best_clusters.cluster_id, -row_number() OVER (ORDER BY nodes.node_id))::INTEGER
        AS cluster_id
FROM query_table(getvariable('nodes_table')) AS nodes
LEFT JOIN best_clusters ON nodes.node_id = best_clusters.node_id
