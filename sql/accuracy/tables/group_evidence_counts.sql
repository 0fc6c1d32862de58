-- Distinct pairs of papers with a common group (denominator), and those in one cluster (Eq. 8).
-- Grain: one row per metric, run, level and bucket.
-- Partitions: run_partitions

WITH intersections AS (
    SELECT metric_groups.group_id, run_memberships.run_id, run_memberships.level, count(*) AS size
    FROM metric_groups
    INNER JOIN run_memberships ON metric_groups.doc_id = run_memberships.doc_id
    WHERE
        is_in_run_partition(run_memberships.run_id)
        AND run_memberships.run_id IN (
            SELECT runs.run_id FROM runs
            WHERE NOT runs.is_held_out
        )
    GROUP BY
        metric_groups.group_id,
        run_memberships.run_id,
        run_memberships.level,
        run_memberships.cluster
),

group_sizes AS (
    SELECT metric, bucket, group_id, count(*) AS size
    FROM metric_groups
    GROUP BY metric, bucket, group_id
),

pair_counts AS (
    -- A pair is pair_counts here once per common group; the final SELECT subtracts the duplicates.
    SELECT
        group_sizes.metric, intersections.run_id, intersections.level, group_sizes.bucket,
        sum(intersections.size * (intersections.size - 1)) // 2 AS numerator,
        sum(intersections.size * (group_sizes.size - 1)) // 2 AS denominator
    FROM intersections
    INNER JOIN group_sizes ON intersections.group_id = group_sizes.group_id
    GROUP BY group_sizes.metric, intersections.run_id, intersections.level, group_sizes.bucket
),

duplicate_pairs AS (
    SELECT metric, bucket, source, target, 1 AS weight FROM repeated_pairs
)

SELECT
    pair_counts.metric, pair_counts.run_id, pair_counts.level, pair_counts.bucket,
    (pair_counts.numerator - coalesce(duplicates.numerator, 0))::DOUBLE AS numerator,
    (pair_counts.denominator - coalesce(duplicates.denominator, 0))::DOUBLE AS denominator
FROM pair_counts
LEFT JOIN sum_intra_cluster_weight('duplicate_pairs') AS duplicates
    ON
        pair_counts.metric = duplicates.metric AND pair_counts.run_id = duplicates.run_id
        AND pair_counts.level = duplicates.level AND pair_counts.bucket = duplicates.bucket
