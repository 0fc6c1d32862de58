-- A custom classification as level 1 of the topic map's main run.

SELECT
    1 AS run_id, 1 AS level, doc_id AS node_id, dense_rank() OVER (ORDER BY class) AS cluster_id
FROM map_custom_classes
