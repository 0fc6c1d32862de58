-- The metrics that each composite averages. `independent` and `paper` include only usable metrics.
-- Every metric is also a composite of itself alone.
-- Grain: one row per composite and metric.
-- Columns:
--   composite: `independent`, `paper` or the name of the metric.
--   metric: A component of the composite, as listed in metrics.

SELECT metric AS composite, metric FROM metrics
UNION ALL
SELECT 'independent' AS composite, metric FROM metrics
WHERE is_usable AND is_independent
UNION ALL
SELECT 'paper' AS composite, metric FROM metrics
WHERE is_usable AND baseline IS NOT NULL
