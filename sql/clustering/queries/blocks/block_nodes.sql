-- The nodes, indexed from 0 so that each block is one contiguous range.
-- Parameters: nodes_table.
-- Inputs: node_blocks.

SELECT
    nodes.node_id,
    nodes.node_weight,
    nodes.paper_count,
    node_blocks.block_id,
    (row_number() OVER (ORDER BY node_blocks.block_id, nodes.node_id) - 1)::INTEGER AS node_index,
    coalesce(node_blocks.initial_cluster_id, node_index) AS initial_cluster_id
FROM query_table(getvariable('nodes_table')) AS nodes
INNER JOIN node_blocks ON nodes.node_id = node_blocks.node_id
ORDER BY node_index
