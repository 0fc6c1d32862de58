-- Each node with the cluster that Leiden assigned to it within its block.
-- Inputs: block_nodes; assignments (Arrow; its node_id is a node index).

SELECT
    block_nodes.node_id, block_nodes.node_weight, block_nodes.paper_count, block_nodes.block_id,
    block_nodes.node_index, block_nodes.initial_cluster_id, assignments.cluster_id
FROM assignments
INNER JOIN block_nodes ON assignments.node_id = block_nodes.node_index
