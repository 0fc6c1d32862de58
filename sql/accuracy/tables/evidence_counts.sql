-- The evidence of every metric on every run. A score is sum(numerator) / sum(denominator).
-- Grain: one row per metric, run, level and bucket.
-- Stored as: view

SELECT metric, run_id, level, bucket, numerator, denominator FROM review_evidence_counts
UNION ALL
SELECT metric, run_id, level, bucket, numerator, denominator FROM text_evidence_counts
UNION ALL
SELECT metric, run_id, level, bucket, numerator, denominator FROM group_evidence_counts
