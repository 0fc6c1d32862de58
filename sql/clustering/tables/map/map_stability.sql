-- The reproducibility of each topic across seeds: its highest Jaccard index with a cluster of each
-- ensemble member or other seed's run, averaged. Empty with one seed or a custom classification.
-- Grain: one row per level-1 cluster of the topic map.
-- Columns:
--   stability: From 0 to 1; 1 means that every run has a cluster of exactly the same papers.

WITH intersections AS (
    SELECT map_memberships.cluster, repeats.run_id, repeats.cluster_id, count(*) AS shared_count
    FROM map_memberships
    INNER JOIN map_node_clusters AS repeats ON map_memberships.doc_id = repeats.node_id
    WHERE map_memberships.level = 1 AND repeats.level = 1 AND repeats.run_id > 1
    GROUP BY map_memberships.cluster, repeats.run_id, repeats.cluster_id
),

similarities AS (
    SELECT
        cluster,
        run_id,
        shared_count / (
            sum(shared_count) OVER (PARTITION BY run_id, cluster)
            + sum(shared_count) OVER (PARTITION BY run_id, cluster_id) - shared_count
        ) AS jaccard
    FROM intersections
),

best_matches AS (
    SELECT cluster, max(jaccard) AS jaccard
    FROM similarities
    GROUP BY cluster, run_id
)

SELECT cluster, exact_sum(jaccard) / count(*) AS stability
FROM best_matches
GROUP BY cluster
