-- The fraction of papers whose shuffling gives `ari`, clamped to [0, 1].
-- Parameters: ari; fit, a row of shuffle_fit. The result is NULL if `fit` is NULL.

CREATE OR REPLACE TEMP MACRO estimate_rearranged_fraction(ari, fit) AS
CASE
    WHEN fit.cubic IS NOT NULL
        THEN greatest(
            0, least(1, ((fit.cubic * ari + fit.quadratic) * ari + fit.linear) * ari + fit.constant)
        )
END
