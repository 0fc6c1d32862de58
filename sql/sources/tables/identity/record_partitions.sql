-- Ranges of doc_id with about 200,000 records each, so that merging needs bounded memory.
-- Grain: one row per range; together they cover every id.
-- Columns:
--   first_id: Lowest doc_id of the range.
--   last_id: Highest doc_id of the range.
--   first_key: first_id, or the lowest integer id of a preprint that is merged into the range.
--   last_key: last_id, or the highest such id.

WITH range_starts AS (
    SELECT doc_id FROM record_documents
    QUALIFY row_number() OVER (ORDER BY doc_id) % 200000 = 0
    UNION
    SELECT -9223372036854775807 AS doc_id
),

ranges AS (
    SELECT
        doc_id AS first_id,
        lead(doc_id - 1, 1, 9223372036854775807) OVER (ORDER BY doc_id) AS last_id
    FROM range_starts
)

SELECT
    first_id, last_id, least(first_id, min(paper)) AS first_key,
    greatest(last_id, max(paper)) AS last_key
FROM ranges
LEFT JOIN title_merges ON title_merges.doc_id BETWEEN first_id AND last_id AND paper >= 0
GROUP BY first_id, last_id
