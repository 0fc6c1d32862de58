-- The positive edges within blocks, by node index, sorted so that Leiden is deterministic.
-- Parameters: edges_table.
-- Inputs: block_nodes.

SELECT
    source_node.node_index AS source,
    target_node.node_index AS target,
    edge.weight::FLOAT AS weight
FROM query_table(getvariable('edges_table')) AS edge
INNER JOIN block_nodes AS source_node ON edge.source = source_node.node_id
INNER JOIN block_nodes AS target_node ON edge.target = target_node.node_id
-- With an equality, the planner may first join all pairs of nodes in a block.
WHERE abs(source_node.block_id - target_node.block_id) < 1 AND edge.weight > 0
ORDER BY source, target
