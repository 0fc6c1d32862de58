-- The reported papers per field of method `best` and publication year.
-- Grain: one row per field and year with papers. Papers without a field or a year are omitted.
-- Public: Fields of Research
-- Columns:
--   paper_count: Number of papers of the year that have the field.
--   fractional_count: The same, with each paper divided equally among its fields.
--   paper_fraction: fractional_count as a fraction of the year's papers that have a field.

WITH paper_fields AS (
    SELECT
        document_fields.field,
        documents.year,
        1 / count(*) OVER (PARTITION BY documents.doc_id) AS weight
    FROM documents
    SEMI JOIN reported_documents ON documents.doc_id = reported_documents.doc_id
    INNER JOIN document_fields ON documents.doc_id = document_fields.doc_id
    WHERE document_fields.method = 'best' AND documents.year IS NOT NULL
),

counts AS (
    SELECT field, year, count(*) AS paper_count, sum(weight::DECIMAL(18, 12)) AS total_weight
    FROM paper_fields
    GROUP BY field, year
)

SELECT
    field,
    year,
    paper_count,
    round(total_weight, 6)::DOUBLE AS fractional_count,
    total_weight / sum(total_weight) OVER (PARTITION BY year) AS paper_fraction
FROM counts
ORDER BY field, year
