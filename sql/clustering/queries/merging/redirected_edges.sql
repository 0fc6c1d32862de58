-- small_cluster_edges after this round's merges, without the edges that became internal.
-- Inputs: small_cluster_edges, pending_merges.

SELECT
    coalesce(cluster_merge.destination_id, edge.cluster_id) AS cluster_id,
    coalesce(neighbor_merge.destination_id, edge.neighbor_id) AS neighbor_id,
    edge.weight
FROM small_cluster_edges AS edge
LEFT JOIN pending_merges AS cluster_merge ON edge.cluster_id = cluster_merge.cluster_id
LEFT JOIN pending_merges AS neighbor_merge ON edge.neighbor_id = neighbor_merge.cluster_id
WHERE
    coalesce(cluster_merge.destination_id, edge.cluster_id)
    != coalesce(neighbor_merge.destination_id, edge.neighbor_id)
