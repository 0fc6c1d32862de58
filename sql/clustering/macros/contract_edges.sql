-- The total weight of `edges_table` between each pair of clusters, with source < target.
-- `clusters_table` has node_id and cluster_id. Weights are summed as integers, so that the result
-- does not depend on row order.

CREATE OR REPLACE TEMP MACRO contract_edges(edges_table, clusters_table) AS TABLE (
    SELECT
        least(source_node.cluster_id, target_node.cluster_id)::BIGINT AS source,
        greatest(source_node.cluster_id, target_node.cluster_id)::BIGINT AS target,
        sum((edge.weight * 1e9)::BIGINT)::DOUBLE / 1e9 AS weight
    FROM query_table(edges_table) AS edge
    INNER JOIN query_table(clusters_table) AS source_node ON edge.source = source_node.node_id
    INNER JOIN query_table(clusters_table) AS target_node ON edge.target = target_node.node_id
    WHERE source_node.cluster_id != target_node.cluster_id
    GROUP BY ALL
)
