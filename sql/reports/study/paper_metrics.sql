-- Figures 3 to 5: the three published metrics, with their baseline and published curves.

WITH published (metric, paper_slope, paper_intercept, paper_r_squared) AS (
    VALUES
        ('herfindahl', -0.0313, -0.0843, 0.998),
        ('ra_fraction', -0.0315, 0.4467, 0.974),
        ('grant_fraction', -0.0203, -0.0975, 1.0)
)

SELECT
    metrics.metric, metrics.label, metrics.evidence_count, metrics.evidence_unit, metrics.is_usable,
    upper(metrics.baseline) AS baseline,
    metrics.metric IN (
        SELECT ratios.metric FROM list_metric_ratios() AS ratios
        WHERE ratios.is_averaged
    ) AS is_averaged,
    baseline_fits.is_fitted, baseline_fits.slope, baseline_fits.intercept, baseline_fits.r_squared,
    published.paper_slope, published.paper_intercept, published.paper_r_squared
FROM metrics
INNER JOIN published ON metrics.metric = published.metric
LEFT JOIN baseline_fits ON metrics.metric = baseline_fits.metric
ORDER BY metrics.position
