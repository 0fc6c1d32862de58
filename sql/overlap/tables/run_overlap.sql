-- The ARI between the main runs of two models, and between two seeds of one model.
-- Grain: one row per pair of runs.
-- Partitions: run_partitions
-- Columns:
--   run_a: The lower run_id.
--   run_b: The higher run_id.

WITH run_pairs AS (
    SELECT runs_a.run_id AS run_a, runs_b.run_id AS run_b
    FROM runs AS runs_a
    INNER JOIN runs AS runs_b ON runs_a.run_id < runs_b.run_id
    WHERE
        is_in_run_partition(runs_a.run_id)
        AND NOT (runs_a.is_held_out OR runs_b.is_held_out)
        AND ((runs_a.is_main AND runs_b.is_main) OR runs_a.model = runs_b.model)
),

contingency_counts AS (
    SELECT
        { 'run_a': run_pairs.run_a, 'run_b': run_pairs.run_b } AS comparison,
        runs_a.cluster_1 AS cluster_a,
        runs_b.cluster_1 AS cluster_b,
        count(*) AS size
    FROM run_pairs
    INNER JOIN run_clusters AS runs_a ON run_pairs.run_a = runs_a.run_id
    INNER JOIN run_clusters AS runs_b
        ON run_pairs.run_b = runs_b.run_id AND runs_a.doc_id = runs_b.doc_id
    WHERE is_in_run_partition(runs_a.run_id)
    GROUP BY run_pairs.run_a, run_pairs.run_b, runs_a.cluster_1, runs_b.cluster_1
)

SELECT comparison.run_a, comparison.run_b, ari
FROM compute_adjusted_rand_index('contingency_counts')
