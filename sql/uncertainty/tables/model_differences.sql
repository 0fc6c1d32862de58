-- Whether two models differ at equal granularity. The 95% margin combines the variance
-- of the paired bootstrap with the variance between seeds, pooled over the models. Student's t is
-- approximated as 1.96 + 2.4/f + 3/f² for f degrees of freedom.
-- Grain: one row per metric and ordered pair of models.
-- Public: Study
-- Columns:
--   judge: A metric, or the composite `independent` or `paper`, which is a mean of metrics.
--   model_a: The model that outcome describes.
--   model_b: The model that it is compared with.
--   difference: model_a's ratio in fair_accuracy minus model_b's.
--   margin: Half-width of the 95% interval of difference.
--   outcome: `better`, `worse` or `tie` (within the margin); NULL if evidence is insufficient.

WITH model_variances AS (
    SELECT
        metric,
        var_samp(ratio ORDER BY seed) AS variance,
        count(ratio) - 1 AS degrees_of_freedom
    FROM seed_scores
    GROUP BY metric, model
    HAVING count(ratio) > 1
),

seed_variances AS (
    SELECT
        metric,
        exact_sum(variance * degrees_of_freedom) / sum(degrees_of_freedom) AS variance,
        1.96 + 2.4 / sum(degrees_of_freedom) + 3 / pow(sum(degrees_of_freedom), 2) AS student_t
    FROM model_variances
    GROUP BY metric
),

bootstrap_variances AS (
    SELECT
        scores_a.metric, scores_a.model AS model_a, scores_b.model AS model_b,
        var_samp(scores_a.ratio - scores_b.ratio ORDER BY scores_a.resample) AS variance
    FROM bootstrap_scores AS scores_a
    INNER JOIN bootstrap_scores AS scores_b
        ON
            scores_a.metric = scores_b.metric AND scores_a.resample = scores_b.resample
            AND scores_a.model != scores_b.model
    GROUP BY scores_a.metric, scores_a.model, scores_b.model
)

SELECT
    bootstrap.metric AS judge, bootstrap.model_a, bootstrap.model_b,
    scores_a.ratio - scores_b.ratio AS difference,
    sqrt(
        pow(1.96, 2) * bootstrap.variance + coalesce(
            pow(seed_variances.student_t, 2) * seed_variances.variance
            * (1 / scores_a.seed_count + 1 / scores_b.seed_count),
            0
        )
    ) AS margin,
    CASE
        WHEN bootstrap.metric IN (
            SELECT metrics.metric FROM metrics
            WHERE NOT metrics.is_usable
        ) THEN NULL
        WHEN difference > margin THEN 'better'
        WHEN difference < -margin THEN 'worse'
        ELSE 'tie'
    END AS outcome
FROM bootstrap_variances AS bootstrap
INNER JOIN fair_accuracy AS scores_a
    ON bootstrap.metric = scores_a.judge AND bootstrap.model_a = scores_a.model
INNER JOIN fair_accuracy AS scores_b
    ON bootstrap.metric = scores_b.judge AND bootstrap.model_b = scores_b.model
LEFT JOIN seed_variances ON bootstrap.metric = seed_variances.metric
WHERE scores_a.ratio IS NOT NULL AND scores_b.ratio IS NOT NULL
