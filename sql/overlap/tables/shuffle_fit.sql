-- The least-squares cubic that maps an ARI to the fraction of papers rearranged. The linear term is
-- partialled out of ARI², ARI³ and the fraction, which leaves a 2×2 system (Frisch-Waugh-Lovell).
-- Grain: one row; none with fewer than four distinct ARIs.
-- Columns:
--   cubic: Coefficient of ARI³.
--   quadratic: Coefficient of ARI².
--   linear: Coefficient of ARI.
--   constant: The constant term.
--   min_ari: Lower bound of the fitted range.
--   max_ari: Upper bound of the fitted range.

WITH points AS (
    SELECT ari, ari * ari AS square, ari * ari * ari AS cubed, shuffled_fraction AS fraction
    FROM shuffle_calibration
    WHERE (SELECT count(DISTINCT calibration.ari) FROM shuffle_calibration AS calibration) >= 4
),

residuals AS (
    SELECT
        square - regr_slope(square, ari) OVER () * ari AS square,
        cubed - regr_slope(cubed, ari) OVER () * ari AS cubed,
        fraction - regr_slope(fraction, ari) OVER () * ari AS fraction
    FROM points
),

moments AS (
    SELECT
        var_pop(square) AS square_square,
        var_pop(cubed) AS cube_cube,
        covar_pop(square, cubed) AS square_cube,
        covar_pop(square, fraction) AS square_fraction,
        covar_pop(cubed, fraction) AS cube_fraction,
        nullif(square_square * cube_cube - square_cube * square_cube, 0) AS determinant
    FROM residuals
),

curve AS (
    SELECT
        (square_square * cube_fraction - square_cube * square_fraction) / determinant AS cubic,
        (cube_cube * square_fraction - square_cube * cube_fraction) / determinant AS quadratic
    FROM moments
),

remainders AS (
    SELECT
        curve.cubic, curve.quadratic, points.ari,
        points.fraction - curve.cubic * points.cubed - curve.quadratic * points.square AS remainder
    FROM points
    CROSS JOIN curve
)

SELECT
    cubic,
    quadratic,
    regr_slope(remainder, ari) AS linear,
    regr_intercept(remainder, ari) AS constant,
    min(ari) AS min_ari,
    max(ari) AS max_ari
FROM remainders
GROUP BY cubic, quadratic
