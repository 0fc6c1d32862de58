-- Intra-cluster weight (numerator) and total weight (denominator) of a set of pairs, for each run
-- of the current partition that is not held out.
-- Grain: one row per metric, run, level and bucket.
-- Parameters: weighted_pairs, a relation name (metric, bucket, source, target, integer weight).

CREATE OR REPLACE TEMP MACRO sum_intra_cluster_weight(weighted_pairs) AS TABLE (
    WITH assignments AS (
        SELECT run_id, doc_id, cluster_1, cluster_2, cluster_3
        FROM run_clusters
        WHERE
            is_in_run_partition(run_id)
            AND run_id IN (
                SELECT runs.run_id FROM runs
                WHERE NOT runs.is_held_out
            )
    ),

    weight_sums AS (
        SELECT
            pair.metric, pair.bucket, sources.run_id,
            sum(pair.weight * (sources.cluster_1 = targets.cluster_1)::INTEGER) AS weight_1,
            sum(pair.weight * (sources.cluster_2 = targets.cluster_2)::INTEGER) AS weight_2,
            sum(pair.weight * (sources.cluster_3 = targets.cluster_3)::INTEGER) AS weight_3,
            sum(pair.weight) AS denominator
        FROM query_table(weighted_pairs) AS pair
        INNER JOIN assignments AS sources ON pair.source = sources.doc_id
        -- With an inner join, the planner may first cross-join the papers of each run.
        LEFT JOIN assignments AS targets
            ON pair.target = targets.doc_id AND sources.run_id = targets.run_id
        GROUP BY pair.metric, pair.bucket, sources.run_id
    ),

    level_sums AS (
        SELECT
            metric, bucket, run_id, denominator,
            unnest([1, 2, 3]) AS level,
            unnest([weight_1, weight_2, weight_3]) AS numerator
        FROM weight_sums
    )

    SELECT metric, run_id, level, bucket, numerator, denominator
    FROM level_sums
    WHERE numerator IS NOT NULL
)
