-- Each node's block and initial cluster, with complete clusters packed into blocks of similar size.
-- A merged cluster belongs to the group of its largest member. Groups fill the blocks in a seeded
-- random order, so that the first blocks are an unbiased sample.
-- Parameters: block_count; cluster_nodes_table (the clusters of moved_nodes, as nodes).
-- Inputs: moved_nodes; merged_clusters and cluster_groups (Arrow; clusterings of those clusters).

WITH clusters AS (
    SELECT
        merged_clusters.node_id AS cluster_id,
        merged_clusters.cluster_id AS initial_cluster_id,
        first(cluster_groups.cluster_id) OVER (
            PARTITION BY merged_clusters.cluster_id
            ORDER BY cluster_nodes.node_weight DESC, merged_clusters.node_id ASC
        ) AS group_id,
        cluster_nodes.node_weight
    FROM merged_clusters
    INNER JOIN cluster_groups ON merged_clusters.node_id = cluster_groups.node_id
    INNER JOIN query_table(getvariable('cluster_nodes_table')) AS cluster_nodes
        ON merged_clusters.node_id = cluster_nodes.node_id
),

group_sizes AS (
    SELECT group_id, sum(node_weight) AS size, seeded_uniform(group_id, 'blocks') AS sort_key
    FROM clusters
    GROUP BY group_id
),

group_blocks AS (
    SELECT
        group_id,
        floor(
            getvariable('block_count') * (sum(size) OVER (ORDER BY sort_key, group_id) - size / 2)
            / sum(size) OVER ()
        )::INTEGER AS block_id
    FROM group_sizes
)

SELECT moved_nodes.node_id, group_blocks.block_id, clusters.initial_cluster_id
FROM moved_nodes
INNER JOIN clusters ON moved_nodes.cluster_id = clusters.cluster_id
INNER JOIN group_blocks ON clusters.group_id = group_blocks.group_id
