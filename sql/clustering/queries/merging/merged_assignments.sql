-- Each node's cluster after the last round of merging.
-- Inputs: merged_nodes.

SELECT node_id, node_weight, paper_count, cluster_id::INTEGER AS cluster_id
FROM merged_nodes
ORDER BY node_id
