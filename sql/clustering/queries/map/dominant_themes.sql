-- The level-2 clusters that have several topics and over 75% of their level-3 cluster's papers.
-- target_granularity is that of parts with 40% of the theme's papers each.

WITH main_run AS (
    SELECT level, node_id, cluster_id
    FROM map_node_clusters
    WHERE run_id = 1
),

themes AS (
    SELECT
        level_2.cluster_id AS theme_id,
        level_3.cluster_id AS area_id,
        count(*) AS size,
        count(DISTINCT level_1.cluster_id) AS topic_count
    FROM map_papers
    INNER JOIN main_run AS level_1 ON map_papers.doc_id = level_1.node_id AND level_1.level = 1
    INNER JOIN main_run AS level_2 ON level_1.cluster_id = level_2.node_id AND level_2.level = 2
    INNER JOIN main_run AS level_3 ON level_2.cluster_id = level_3.node_id AND level_3.level = 3
    GROUP BY level_2.cluster_id, level_3.cluster_id
)

SELECT theme_id, area_id, 1 / (0.4 * size) AS target_granularity
FROM themes
QUALIFY topic_count > 1 AND size > 0.75 * sum(size) OVER (PARTITION BY area_id)
ORDER BY theme_id
