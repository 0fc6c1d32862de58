-- Each seed's score at the model's comparison point.
-- Grain: one row per model, metric and seed.
-- Columns:
--   score: Value of the metric; NULL for a composite.
--   ratio: The score divided by the reference model's mean score at the same granularity.

WITH interpolated AS (
    SELECT
        level_weights.model, level_weights.is_reference, run_scores.metric, runs.seed,
        exact_sum(level_weights.weight * run_scores.score) AS score
    FROM level_weights
    INNER JOIN run_scores
        ON level_weights.run_id = run_scores.run_id AND level_weights.level = run_scores.level
    INNER JOIN runs ON level_weights.run_id = runs.run_id
    GROUP BY level_weights.model, level_weights.is_reference, run_scores.metric, runs.seed
),

means AS (
    SELECT model, is_reference, metric, exact_sum(score) / count(*) AS score
    FROM interpolated
    GROUP BY model, is_reference, metric
),

model_seeds AS (
    SELECT DISTINCT model, seed FROM interpolated
    WHERE NOT is_reference
)

-- If a metric has no run with a seed, the composite uses that metric's mean over its seeds.
SELECT
    means.model,
    metric_composites.composite AS metric,
    model_seeds.seed,
    max(per_seed.score) FILTER (WHERE metric_composites.composite = means.metric) AS score,
    exact_sum(coalesce(per_seed.score, means.score) / nullif(reference_means.score, 0))
    / nullif(count(nullif(reference_means.score, 0)), 0) AS ratio
FROM means
INNER JOIN metric_composites ON means.metric = metric_composites.metric
INNER JOIN model_seeds ON means.model = model_seeds.model
LEFT JOIN interpolated AS per_seed
    ON
        means.model = per_seed.model AND means.metric = per_seed.metric
        AND model_seeds.seed = per_seed.seed AND NOT per_seed.is_reference
LEFT JOIN means AS reference_means
    ON
        means.model = reference_means.model AND means.metric = reference_means.metric
        AND reference_means.is_reference
WHERE NOT means.is_reference
GROUP BY means.model, metric_composites.composite, model_seeds.seed
HAVING count(per_seed.score) > 0
