-- ln(a / b) for two counts. 0.5 is added to both if either is 0.

CREATE OR REPLACE TEMP MACRO compute_log_ratio(a, b) AS
CASE WHEN least(a, b) = 0 THEN ln((a + 0.5) / (b + 0.5)) ELSE ln(a / b) END
