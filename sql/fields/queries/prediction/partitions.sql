-- Ranges of doc_id with up to 250,000 papers. Each is classified and committed separately.

WITH partitioned AS (
    SELECT doc_id, (row_number() OVER (ORDER BY doc_id) - 1) // 250000 AS partition_index
    FROM documents
)

SELECT min(doc_id) AS first_id, max(doc_id) AS last_id
FROM partitioned
GROUP BY partition_index
ORDER BY partition_index
