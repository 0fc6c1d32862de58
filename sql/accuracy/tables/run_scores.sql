-- The score of every run on every metric.
-- Grain: one row per metric, run and level.
-- Columns:
--   score: Fraction of the evidence that is inside clusters; higher is better.

SELECT
    metric, run_id, level,
    sum(numerator::DECIMAL(38, 12))::DOUBLE
    / nullif(sum(denominator::DECIMAL(38, 12))::DOUBLE, 0) AS score,
    sum(denominator::DECIMAL(38, 12))::DOUBLE AS denominator
FROM evidence_counts
GROUP BY metric, run_id, level
ORDER BY metric, run_id, level
