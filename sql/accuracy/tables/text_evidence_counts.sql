-- Intra-cluster and total edge weight of the RA model (Eq. 7), summed as scaled integers.
-- Grain: one row per run, level and bucket.
-- Partitions: run_partitions

WITH text_pairs AS (
    SELECT
        'ra_fraction' AS metric,
        (abs(source) % 97)::INTEGER AS bucket,
        source,
        target,
        (weight * 1e12)::BIGINT AS weight
    FROM edges
    WHERE model = 'ra'
)

SELECT
    metric, run_id, level, bucket,
    numerator / 1e12 AS numerator, denominator / 1e12 AS denominator
FROM sum_intra_cluster_weight('text_pairs')
