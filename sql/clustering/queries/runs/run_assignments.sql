-- Cluster assignments with their run and level.
-- Parameters: run_id, level.
-- Inputs: assignments (Arrow).

SELECT getvariable('run_id') AS run_id, getvariable('level') AS level, node_id, cluster_id
FROM assignments
