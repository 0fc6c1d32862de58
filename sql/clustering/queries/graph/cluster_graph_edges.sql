-- The edges between clusters, limited to the `max_edge_count` with the highest density: weight over
-- the product of the node weights. Singletons can have all of those, so a quarter as many with the
-- highest weight are also kept: they link the large clusters.
-- One input edge in `sampling_stride` is read, with its weight multiplied by the stride.
-- Parameters: edges_table, clusters_table, cluster_nodes_table, max_edge_count, sampling_stride.

WITH sampled_edges AS NOT MATERIALIZED (
    SELECT source, target, weight * getvariable('sampling_stride') AS weight
    FROM query_table(getvariable('edges_table'))
    -- The prime modulus decorrelates the sample from patterns in the ids.
    WHERE
        getvariable('sampling_stride') = 1
        OR (source % 8191 + target % 8191) % getvariable('sampling_stride') = 0
),

cluster_edges AS MATERIALIZED (
    SELECT source, target, weight
    FROM contract_edges('sampled_edges', getvariable('clusters_table'))
),

densest_edges AS (
    SELECT edge.source, edge.target, edge.weight
    FROM cluster_edges AS edge
    INNER JOIN query_table(getvariable('cluster_nodes_table')) AS source_node
        ON edge.source = source_node.node_id
    INNER JOIN query_table(getvariable('cluster_nodes_table')) AS target_node
        ON edge.target = target_node.node_id
    ORDER BY
        edge.weight / greatest(source_node.node_weight::BIGINT * target_node.node_weight, 1) DESC,
        edge.source ASC,
        edge.target ASC
    LIMIT getvariable('max_edge_count')
),

heaviest_edges AS (
    SELECT source, target, weight
    FROM cluster_edges
    ORDER BY weight DESC, source ASC, target ASC
    LIMIT getvariable('max_edge_count') // 4
)

SELECT source, target, weight FROM densest_edges
UNION
SELECT source, target, weight FROM heaviest_edges
