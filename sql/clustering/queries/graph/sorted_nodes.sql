-- A graph's nodes in index order, each initially a singleton cluster.
-- Inputs: indexed_nodes.

SELECT node_id, node_weight, paper_count, node_index AS initial_cluster_id
FROM indexed_nodes
ORDER BY node_index
