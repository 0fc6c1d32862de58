-- Each model's level-1 metrics divided by the baseline curve at its granularity (Eq. 10).
-- `ratio` is NULL if the curve is not positive. Near a zero of the curve the ratio is unbounded and
-- would dominate an average, so `is_averaged` is then false for that metric in every model.
-- Grain: one row per model and metric that has a baseline curve.

CREATE OR REPLACE TEMP MACRO list_metric_ratios() AS TABLE (
    WITH ratios AS (
        SELECT
            points.model,
            points.metric,
            metrics.is_usable,
            models.is_paper,
            points.model = metrics.baseline AS is_baseline,
            points.score / nullif(
                greatest(fits.slope * ln(points.granularity) + fits.intercept, 0), 0
            ) AS ratio
        FROM accuracy_points AS points
        INNER JOIN baseline_fits AS fits ON points.metric = fits.metric
        INNER JOIN metrics ON points.metric = metrics.metric
        INNER JOIN models ON points.model = models.model
        WHERE points.level = 1
    )

    SELECT
        model, metric, ratio,
        is_usable AND bool_and(
            NOT is_paper OR (ratio IS NOT NULL AND (ratio < 2 OR NOT is_baseline))
        ) OVER (PARTITION BY metric) AS is_averaged
    FROM ratios
)
