-- An aggregate: the mean of non-negative scores, with its 95% confidence interval and the number of
-- scores. Citation scores are skewed, so the interval is symmetric on the log scale. It is NULL for
-- fewer than ten scores, or a mean of 0. The factor approximates Student's t within 1%.

CREATE OR REPLACE TEMP MACRO estimate_mean(score) AS
[
    [
        {
            'value': sums.mean,
            'low': sums.mean / exp(margin),
            'high': sums.mean * exp(margin),
            'count': sums.n
        }
        FOR margin IN [
            CASE
                WHEN sums.n >= 10 AND sums.mean > 0
                    THEN
                        (1.96 + 2.6 / (sums.n - 1))
                        * sqrt(greatest(sums.mean_square / sums.mean ^ 2 - 1, 0) / (sums.n - 1))
            END
        ]
    ][1]
    FOR sums IN [
        {
            'n': count(score),
            'mean': exact_sum(score) / count(score),
            'mean_square': sum((score ^ 2)::DECIMAL(18, 6))::DOUBLE / count(score)
        }
    ]
][1]
