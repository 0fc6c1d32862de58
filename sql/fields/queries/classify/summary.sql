-- The number of records with a field, and whether the warehouse holds synthetic papers.
-- Input relations: classified (the result of classified_records.sql).

SELECT
    count(DISTINCT doc_id) AS record_count,
    count(DISTINCT doc_id) FILTER (WHERE field IS NOT NULL) AS classified_count,
    exists(
        SELECT 1 FROM sources
        WHERE is_synthetic
    ) AS is_synthetic
FROM classified
