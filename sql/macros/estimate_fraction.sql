-- An aggregate: the mean of booleans or of numbers from 0 to 1, with its 95% Wilson interval and
-- the number of values that are not NULL.

CREATE OR REPLACE TEMP MACRO estimate_fraction(outcome) AS
[
    [
        {
            'value': sums.p,
            'low': round((sums.p * sums.n + 1.96 ^ 2 / 2 - margin) / (sums.n + 1.96 ^ 2), 12),
            'high': round((sums.p * sums.n + 1.96 ^ 2 / 2 + margin) / (sums.n + 1.96 ^ 2), 12),
            'count': sums.n
        }
        FOR margin IN [1.96 * sqrt(sums.n * sums.p * (1 - sums.p) + 1.96 ^ 2 / 4)]
    ][1]
    FOR sums IN [{ 'n': count(outcome), 'p': exact_sum(outcome::DOUBLE) / count(outcome) }]
][1]
