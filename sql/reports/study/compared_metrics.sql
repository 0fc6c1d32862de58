-- The columns of Tables A and B.

SELECT
    metric, label, evidence_count, evidence_unit, bias, is_independent, is_usable, has_seed_variance
FROM list_compared_metrics()
ORDER BY column_index
