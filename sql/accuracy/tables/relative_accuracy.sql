-- Each model's level-1 metrics divided by the baseline curve at its granularity (Eq. 10, Table 2).
-- A value is NULL if the metric has no evidence or the curve is not positive.
-- Grain: one row per model.
-- Public: Study
-- Columns:
--   herfindahl: Herfindahl index relative to EDC.
--   ra_fraction: RA fraction relative to RA.
--   grant_fraction: Grant fraction relative to EDC.
--   average: Mean of the ratios that have 30 or more reviews, pairs or grants, and whose curve is
--     positive for all the paper's models and exceeds half the baseline's level-1 score.

SELECT
    accuracy.model,
    max(ratios.ratio) FILTER (WHERE ratios.metric = 'herfindahl') AS herfindahl,
    max(ratios.ratio) FILTER (WHERE ratios.metric = 'ra_fraction') AS ra_fraction,
    max(ratios.ratio) FILTER (WHERE ratios.metric = 'grant_fraction') AS grant_fraction,
    avg(ratios.ratio ORDER BY ratios.metric) FILTER (WHERE ratios.is_averaged) AS average
FROM accuracy
INNER JOIN models ON accuracy.model = models.model
LEFT JOIN list_metric_ratios() AS ratios ON accuracy.model = ratios.model
WHERE accuracy.level = 1
GROUP BY accuracy.model, models.position
ORDER BY models.position
