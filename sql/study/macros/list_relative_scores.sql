-- fair_accuracy, with the margin and outcome of each model's comparison with the reference model.
-- Grain: one row per model (including `shuffled`) and metric or composite.

CREATE OR REPLACE TEMP MACRO list_relative_scores() AS TABLE (
    SELECT
        fair_accuracy.model, fair_accuracy.judge AS metric,
        coalesce(models.label, 'Shuffled') AS label, models.position,
        fair_accuracy.score, fair_accuracy.ratio,
        fair_accuracy.seed_count, fair_accuracy.seed_low, fair_accuracy.seed_high,
        fair_accuracy.bootstrap_low, fair_accuracy.bootstrap_high,
        model_differences.margin, model_differences.outcome
    FROM fair_accuracy
    LEFT JOIN models ON fair_accuracy.model = models.model
    LEFT JOIN model_differences
        ON
            fair_accuracy.judge = model_differences.judge
            AND fair_accuracy.model = model_differences.model_a
            AND model_differences.model_b IN (SELECT reference_model.model FROM reference_model)
)
