-- Reassign the nodes of the clusters that merge in this round.
-- Inputs: merged_nodes, pending_merges.

UPDATE merged_nodes SET cluster_id = pending_merges.destination_id
FROM pending_merges
WHERE merged_nodes.cluster_id = pending_merges.cluster_id
