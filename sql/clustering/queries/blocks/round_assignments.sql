-- Each node's cluster after the latest round or, if `is_initial`, before it.
-- Parameters: is_initial.
-- Inputs: round_clusters.

SELECT
    node_id, node_weight, paper_count,
    CASE WHEN getvariable('is_initial') THEN initial_cluster_id ELSE cluster_id END AS cluster_id
FROM round_clusters
