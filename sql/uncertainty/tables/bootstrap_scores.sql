-- Scores at the comparison points, averaged over seeds, on 200 resamples of each metric's evidence.
-- Buckets are drawn with replacement. All models use the same draws, so comparisons are paired.
-- Grain: one row per model, metric and resample.
-- Columns:
--   resample: Index of the resample.
--   score: Value of the metric; NULL for a composite.
--   ratio: The score divided by the reference model's score on the same resample.

WITH evidence AS MATERIALIZED (
    SELECT
        level_weights.model, level_weights.is_reference,
        evidence_counts.metric, evidence_counts.bucket,
        sum((level_weights.weight * evidence_counts.numerator * 1e6)::BIGINT)::BIGINT AS numerator,
        sum((level_weights.weight * evidence_counts.denominator * 1e6)::BIGINT)::BIGINT
            AS denominator
    FROM level_weights
    INNER JOIN evidence_counts
        ON
            level_weights.run_id = evidence_counts.run_id
            AND level_weights.level = evidence_counts.level
    GROUP BY
        level_weights.model, level_weights.is_reference,
        evidence_counts.metric, evidence_counts.bucket
),

buckets AS (
    SELECT
        metric,
        list(DISTINCT bucket ORDER BY bucket) AS bucket_ids,
        unnest(bucket_ids) AS draw_id
    FROM evidence
    GROUP BY metric
),

draws AS (
    SELECT
        buckets.metric,
        resamples.resample,
        buckets.bucket_ids[
            1 + floor(len(buckets.bucket_ids) * seeded_uniform(
                concat_ws('/', buckets.metric, buckets.draw_id, resamples.resample),
                getvariable('seed')
            ))::INTEGER
        ] AS bucket
    FROM buckets
    CROSS JOIN range(200) AS resamples (resample)
),

scores AS (
    SELECT
        evidence.model, evidence.metric, draws.resample,
        sum(evidence.numerator) FILTER (WHERE NOT evidence.is_reference)
        / nullif(sum(evidence.denominator) FILTER (WHERE NOT evidence.is_reference), 0) AS score,
        nullif(sum(evidence.numerator) FILTER (WHERE evidence.is_reference), 0)
        / nullif(sum(evidence.denominator) FILTER (WHERE evidence.is_reference), 0)
            AS reference_score
    FROM evidence
    INNER JOIN draws ON evidence.metric = draws.metric AND evidence.bucket = draws.bucket
    GROUP BY evidence.model, evidence.metric, draws.resample
)

SELECT
    scores.model,
    metric_composites.composite AS metric,
    scores.resample,
    max(scores.score) FILTER (WHERE metric_composites.composite = scores.metric) AS score,
    exact_sum(scores.score / scores.reference_score)
    / count(scores.score / scores.reference_score) AS ratio
FROM scores
INNER JOIN metric_composites ON scores.metric = metric_composites.metric
GROUP BY scores.model, metric_composites.composite, scores.resample
