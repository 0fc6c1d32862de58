-- Each model's scores at equal granularity, averaged over seeds, with their uncertainty.
-- Grain: one row per model (including `shuffled`) and metric.
-- Public: Study
-- Columns:
--   judge: A metric, or the composite `independent` or `paper`, which is a mean of metrics.
--   granularity: The granularity that the scores are interpolated to.
--   seed_count: Number of seeds with a score.
--   score: Mean over the seeds; NULL for a composite.
--   seed_low: Minimum over the seeds.
--   seed_high: Maximum over the seeds.
--   bootstrap_low: Lower bound of the score's 95% bootstrap interval.
--   bootstrap_high: Upper bound of the score's 95% bootstrap interval.
--   ratio: The score divided by the reference model's score at the same granularity.

WITH seeds AS (
    SELECT
        model, metric,
        count(*) AS seed_count,
        exact_sum(score) / count(score) AS score,
        min(score) AS seed_low,
        max(score) AS seed_high,
        exact_sum(ratio) / count(ratio) AS ratio
    FROM seed_scores
    GROUP BY model, metric
),

resamples AS (
    SELECT model, metric, quantile_cont(score, [0.025, 0.975]) AS bounds
    FROM bootstrap_scores
    GROUP BY model, metric
)

SELECT
    seeds.model, seeds.metric AS judge, comparison_points.granularity,
    seeds.seed_count, seeds.score, seeds.seed_low, seeds.seed_high,
    resamples.bounds[1] AS bootstrap_low,
    resamples.bounds[2] AS bootstrap_high,
    seeds.ratio
FROM seeds
INNER JOIN comparison_points ON seeds.model = comparison_points.model
LEFT JOIN resamples ON seeds.model = resamples.model AND seeds.metric = resamples.metric
ORDER BY seeds.metric, seeds.model
