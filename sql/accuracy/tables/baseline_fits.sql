-- The least-squares curve a·ln(G) + b through the levels of each metric's baseline model (Eq. 10).
-- With fewer than three distinct granularities it is constant at the baseline's level-1 score.
-- Grain: one row per metric whose baseline model exists.
-- Columns:
--   model: The baseline model: EDC, or RA for the RA fraction.
--   is_fitted: False if there are too few points for a regression.
--   slope: The coefficient a.
--   intercept: The constant b.
--   r_squared: R² of the regression.

SELECT
    points.metric,
    points.model,
    count(DISTINCT points.granularity) >= 3 AS is_fitted,
    CASE
        WHEN is_fitted THEN regr_slope(points.score, ln(points.granularity) ORDER BY points.level)
        ELSE 0
    END AS slope,
    CASE
        WHEN is_fitted
            THEN regr_intercept(points.score, ln(points.granularity) ORDER BY points.level)
        ELSE arg_min(points.score, points.level)
    END AS intercept,
    CASE
        WHEN is_fitted THEN regr_r2(points.score, ln(points.granularity) ORDER BY points.level)
    END AS r_squared
FROM accuracy_points AS points
INNER JOIN metrics ON points.metric = metrics.metric AND points.model = metrics.baseline
GROUP BY points.metric, points.model
