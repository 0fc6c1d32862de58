-- The findings of the topic report.
-- Grain: one row per finding.

SELECT * FROM list_topic_findings() -- noqa: AM04
ORDER BY position
