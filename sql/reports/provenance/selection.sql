-- The filter that restricts a report, and the number of papers that match it.
-- Grain: one row; none without a filter.
-- Parameters: document_filter.

SELECT
    getvariable('document_filter') AS expression,
    (SELECT count(*) FROM selected_documents) AS selected_count,
    (SELECT count(*) FROM documents) AS loaded_count
WHERE getvariable('document_filter') IS NOT NULL
