-- An unweighted graph of the proxies, with the `top_count` strongest edges of each. Weights are
-- first multiplied by a random factor of 0.5 to 1, so that similar models select different edges.
-- Weight and neighbor index are packed into one integer, so max() needs little memory.
-- Parameters: edges_table, top_count.
-- Inputs: proxy_nodes.

WITH shifted_edges AS (
    SELECT
        source_node.proxy_index AS source,
        target_node.proxy_index AS target,
        1 - xor(source_node.random_key, target_node.random_key) / 2097152 AS random_factor,
        (least(edge.weight * random_factor, 20) * 1e8)::BIGINT * 4294967296 AS shifted_weight
    FROM query_table(getvariable('edges_table')) AS edge
    INNER JOIN proxy_nodes AS source_node ON edge.source = source_node.node_id
    INNER JOIN proxy_nodes AS target_node ON edge.target = target_node.node_id
    WHERE edge.weight > 0 AND source_node.proxy_index != target_node.proxy_index
),

endpoints AS (
    SELECT
        unnest([source, target]) AS node_index,
        shifted_weight + unnest([target, source]) AS packed_edge
    FROM shifted_edges
),

top_edges AS (
    SELECT node_index, unnest(max(packed_edge, getvariable('top_count'))) AS packed_edge
    FROM endpoints
    GROUP BY node_index
)

SELECT DISTINCT
    least(node_index, packed_edge & 4294967295)::INTEGER AS source,
    greatest(node_index, packed_edge & 4294967295)::INTEGER AS target,
    1::FLOAT AS weight
FROM top_edges
ORDER BY source, target
