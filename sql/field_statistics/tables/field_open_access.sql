-- Open access among the reported papers, per field of method `best` and publication year. A paper
-- counts fully in each of its fields. A paper without a field or a year counts only in the totals.
-- Grain: one row per field and year with papers, and totals in which either or both are NULL.
-- Public: Fields of Research
-- Columns:
--   field: The field; NULL for all papers.
--   year: The publication year; NULL for all years.
--   paper_count: Number of papers.
--   open_access_count: Number of them with a known status, from a file that also marks closed
--     papers. PubMed does not.
--   open_access_fraction: Fraction of those that are open; NULL if there are none.
--   open_access_low: Lower bound of its 95% Wilson interval.
--   open_access_high: Upper bound of that interval.
--   free_count: Number of papers that any source marks as open or that have a PMC id.
--   free_fraction: free_count / paper_count, a lower bound of the open fraction of all papers.

WITH papers AS (
    SELECT
        documents.doc_id,
        documents.year,
        documents.is_open_access AS is_free,
        open_access_sample.is_open_access
    FROM documents
    SEMI JOIN reported_documents ON documents.doc_id = reported_documents.doc_id
    LEFT JOIN open_access_sample ON documents.doc_id = open_access_sample.doc_id
),

paper_fields AS (
    SELECT NULL AS field, year, is_free, is_open_access FROM papers
    UNION ALL
    SELECT document_fields.field, year, is_free, is_open_access
    FROM papers
    INNER JOIN document_fields ON papers.doc_id = document_fields.doc_id
    WHERE document_fields.method = 'best'
),

estimates AS (
    SELECT
        field,
        year,
        count(*) AS paper_count,
        estimate_fraction(is_open_access) AS estimate,
        count(*) FILTER (WHERE is_free) AS free_count
    FROM paper_fields
    GROUP BY GROUPING SETS ((field, year), (field))
    HAVING year IS NOT NULL OR grouping(year) = 1
)

SELECT
    field,
    year,
    paper_count,
    estimate.count AS open_access_count,
    estimate.value AS open_access_fraction,
    estimate.low AS open_access_low,
    estimate.high AS open_access_high,
    free_count,
    free_count / paper_count AS free_fraction
FROM estimates
ORDER BY field NULLS FIRST, year NULLS FIRST
