-- The cluster numbers, at all three levels, of each doc_id of `papers_table` in each run.
-- `node_clusters_table` has run_id, level, node_id and cluster_id. Its other nodes are ignored.
-- Clusters are numbered from 1 by descending size, then by lowest doc_id.

CREATE OR REPLACE TEMP MACRO number_nested_clusters(node_clusters_table, papers_table) AS TABLE (
    WITH level_1 AS MATERIALIZED (
        SELECT run_id, node_id AS doc_id, cluster_id
        FROM query_table(node_clusters_table)
        WHERE
            level = 1 AND node_id IN (SELECT papers.doc_id FROM query_table(papers_table) AS papers)
    ),

    level_2 AS (
        SELECT run_id, node_id, cluster_id FROM query_table(node_clusters_table)
        WHERE level = 2
    ),

    level_3 AS (
        SELECT run_id, node_id, cluster_id FROM query_table(node_clusters_table)
        WHERE level = 3
    ),

    cluster_paths AS (
        SELECT
            level_1.run_id,
            level_1.cluster_id,
            level_2.cluster_id AS parent_id,
            level_3.cluster_id AS grandparent_id,
            count(*) AS size,
            min(level_1.doc_id) AS min_doc_id
        FROM level_1
        LEFT JOIN level_2
            ON level_1.run_id = level_2.run_id AND level_1.cluster_id = level_2.node_id
        LEFT JOIN level_3
            ON level_2.run_id = level_3.run_id AND level_2.cluster_id = level_3.node_id
        GROUP BY level_1.run_id, level_1.cluster_id, level_2.cluster_id, level_3.cluster_id
    ),

    sort_keys AS (
        SELECT
            run_id, cluster_id, parent_id, grandparent_id,
            [-size, min_doc_id] AS cluster_key,
            [-sum(size) OVER parent, min(min_doc_id) OVER parent] AS parent_key,
            [-sum(size) OVER grandparent, min(min_doc_id) OVER grandparent] AS grandparent_key
        FROM cluster_paths
        WINDOW
            parent AS (PARTITION BY run_id, parent_id),
            grandparent AS (PARTITION BY run_id, grandparent_id)
    ),

    numbers AS (
        SELECT
            run_id, cluster_id,
            dense_rank() OVER (PARTITION BY run_id ORDER BY cluster_key)::INTEGER AS cluster_1,
            CASE
                WHEN parent_id IS NOT NULL
                    THEN dense_rank() OVER (PARTITION BY run_id ORDER BY parent_key)
            END::INTEGER AS cluster_2,
            CASE
                WHEN grandparent_id IS NOT NULL
                    THEN dense_rank() OVER (PARTITION BY run_id ORDER BY grandparent_key)
            END::INTEGER AS cluster_3
        FROM sort_keys
    )

    SELECT level_1.run_id, level_1.doc_id, numbers.cluster_1, numbers.cluster_2, numbers.cluster_3
    FROM level_1
    INNER JOIN numbers
        ON level_1.run_id = numbers.run_id AND level_1.cluster_id = numbers.cluster_id
)
