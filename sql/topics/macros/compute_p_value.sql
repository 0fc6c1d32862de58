-- The two-sided p value of a standard normal statistic, approximated by exp(-0.717 z - 0.416 z²).

CREATE OR REPLACE TEMP MACRO compute_p_value(z) AS exp(-0.717 * abs(z) - 0.416 * z ** 2)
