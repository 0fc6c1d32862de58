-- Each node with its cluster before merging. apply_merges updates this table.
-- Parameters: nodes_table.
-- Inputs: assignments (Arrow).

SELECT assignments.node_id, nodes.node_weight, nodes.paper_count, assignments.cluster_id
FROM assignments
INNER JOIN query_table(getvariable('nodes_table')) AS nodes ON assignments.node_id = nodes.node_id
