-- The ratio (a/m) / (b/n), with the standard error of its logarithm, its 95% confidence interval
-- and its two-sided p value. The interval is Katz's log interval; 0.5 is added to all four counts
-- if `a` or `b` is 0.

CREATE OR REPLACE TEMP MACRO compute_share_ratio(a, m, b, n) AS
[
    [
        {
            'ratio': estimate.ratio,
            'low': estimate.ratio * exp(-1.96 * estimate.error),
            'high': estimate.ratio * exp(1.96 * estimate.error),
            'error': estimate.error,
            'p_value': compute_p_value(ln(estimate.ratio) / estimate.error)
        }
        FOR estimate IN [
            {
                'ratio': ((a + correction) / (m + correction))
                / ((b + correction) / (n + correction)),
                'error': sqrt(greatest(
                    1 / (a + correction) - 1 / (m + correction)
                    + 1 / (b + correction) - 1 / (n + correction), 1e-12
                ))
            }
        ]
    ][1]
    FOR correction IN [CASE WHEN least(a, b) = 0 THEN 0.5 ELSE 0 END]
][1]
