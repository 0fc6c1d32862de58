-- One node per proxy, in index order, each initially a singleton cluster. It stands for
-- `sampling_stride` papers.
-- Parameters: sampling_stride.
-- Inputs: proxy_nodes.

SELECT DISTINCT
    proxy_index AS node_id,
    getvariable('sampling_stride')::INTEGER AS node_weight,
    getvariable('sampling_stride')::INTEGER AS paper_count,
    proxy_index AS initial_cluster_id
FROM proxy_nodes
ORDER BY node_id
