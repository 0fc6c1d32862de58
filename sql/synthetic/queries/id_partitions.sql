-- Ranges of paper ids. Output is generated one range at a time, which bounds memory use.
-- Grain: one row per partition.
-- Parameters: partition_size.
-- Input relations: planted_papers.

SELECT min(id) AS first_id, max(id) AS last_id
FROM planted_papers
GROUP BY rowid // getvariable('partition_size')
ORDER BY first_id
