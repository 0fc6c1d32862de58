-- The nodes of consecutive blocks, identified by node index.
-- Parameters: first_index, last_index.
-- Inputs: block_nodes.

SELECT node_index AS node_id, node_weight, paper_count, initial_cluster_id
FROM block_nodes
WHERE node_index BETWEEN getvariable('first_index') AND getvariable('last_index')
ORDER BY node_index
