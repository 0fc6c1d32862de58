-- Each corpus paper's nested clusters in every run, in the wide form that metrics join to.
-- A paper that a custom classification omits is a singleton cluster.
-- Grain: one row per run and corpus paper.
-- Columns:
--   cluster_1: The cluster at level 1; 1 is the largest.
--   cluster_2: The cluster at level 2; NULL if the run has no such level.
--   cluster_3: The cluster at level 3; NULL if the run has no such level.

WITH assignments AS NOT MATERIALIZED (
    SELECT run_id, level, node_id, cluster_id FROM study_node_clusters
    UNION ALL
    SELECT
        runs.run_id, 1 AS level, corpus.doc_id AS node_id,
        dense_rank() OVER (
            ORDER BY
                custom_classes.class, CASE WHEN custom_classes.class IS NULL THEN corpus.doc_id END
        ) AS cluster_id
    FROM runs
    CROSS JOIN corpus
    LEFT JOIN custom_classes
        ON runs.model = custom_classes.model AND corpus.doc_id = custom_classes.doc_id
    WHERE runs.is_main AND NOT runs.is_leiden
),

numbered_clusters AS MATERIALIZED (
    SELECT run_id, doc_id, cluster_1, cluster_2, cluster_3
    FROM number_nested_clusters('assignments', 'corpus')
),

-- A cyclic permutation: in a seeded random order, each paper's clusters go to the next paper.
shuffled_clusters AS (
    SELECT
        coalesce(lead(doc_id) OVER random_order, first(doc_id) OVER random_order) AS doc_id,
        cluster_1,
        cluster_2,
        cluster_3
    FROM numbered_clusters
    WHERE run_id = (SELECT reference_model.run_id FROM reference_model)
    WINDOW random_order AS (ORDER BY seeded_uniform(doc_id, getvariable('seed')), doc_id)
)

SELECT run_id, doc_id, cluster_1, cluster_2, cluster_3 FROM numbered_clusters
UNION ALL
SELECT 0 AS run_id, doc_id, cluster_1, cluster_2, cluster_3 FROM shuffled_clusters
ORDER BY run_id, doc_id
