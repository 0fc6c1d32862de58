-- The papers that have a topic: those whose cluster has at least two papers after merging.
-- A class of a custom classification is a topic at any size.
-- Grain: one row per paper.

SELECT map_papers.doc_id
FROM map_node_clusters
INNER JOIN map_papers ON map_node_clusters.node_id = map_papers.doc_id
WHERE map_node_clusters.run_id = 1 AND map_node_clusters.level = 1
QUALIFY
    count(*) OVER (PARTITION BY map_node_clusters.cluster_id) > 1
    OR map_papers.doc_id IN (SELECT map_custom_classes.doc_id FROM map_custom_classes)
