-- `accuracy` in long format: the points of the granularity-accuracy plots (Figures 3 to 5).
-- Grain: one row per model, level and metric with a value.
-- Columns:
--   score: Value of the metric.

WITH points AS (
    SELECT
        model, level, granularity,
        unnest(['herfindahl', 'ra_fraction', 'grant_fraction']) AS metric,
        unnest([herfindahl, ra_fraction, grant_fraction]) AS score
    FROM accuracy
)

SELECT model, level, granularity, metric, score
FROM points
WHERE score IS NOT NULL
ORDER BY metric, model, level
