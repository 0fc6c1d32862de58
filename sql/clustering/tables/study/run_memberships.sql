-- Each corpus paper's cluster in every run, at each level.
-- Grain: one row per run, level and corpus paper.
-- Stored as: view

SELECT run_id, 1 AS level, doc_id, cluster_1 AS cluster FROM run_clusters
UNION ALL
SELECT run_id, 2 AS level, doc_id, cluster_2 AS cluster
FROM run_clusters
WHERE cluster_2 IS NOT NULL
UNION ALL
SELECT run_id, 3 AS level, doc_id, cluster_3 AS cluster
FROM run_clusters
WHERE cluster_3 IS NOT NULL
