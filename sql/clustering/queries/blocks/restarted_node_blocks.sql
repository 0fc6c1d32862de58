-- Each node's current block, with its initial cluster taken from `merged_clusters`.
-- Inputs: block_nodes, moved_nodes; merged_clusters (Arrow; a clustering of moved_nodes' clusters).

SELECT block_nodes.node_id, block_nodes.block_id, merged_clusters.cluster_id AS initial_cluster_id
FROM block_nodes
INNER JOIN moved_nodes ON block_nodes.node_id = moved_nodes.node_id
INNER JOIN merged_clusters ON moved_nodes.cluster_id = merged_clusters.node_id
