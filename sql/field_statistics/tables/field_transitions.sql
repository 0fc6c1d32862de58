-- The transition matrix from journal-level to article-level fields. A paper with several fields at
-- either level is divided equally among its combinations.
-- Grain: one row per method, journal-level field and article-level field.
-- Public: Fields of Research
-- Columns:
--   method: `vote`, compared with the journal model as Jeangirard does, or `best`, compared with
--     the journal list.
--   journal_field: The journal-level field; NULL for papers without one.
--   article_field: The article-level field; NULL for papers without one.
--   paper_count: Fractional number of papers with this combination.
--   paper_fraction: paper_count as a fraction of the papers of the journal-level field.

WITH journal_level AS (
    SELECT doc_id, 'best' AS method, unnest(fields) AS field FROM journal_fields
    UNION ALL
    SELECT doc_id, 'vote' AS method, field FROM field_predictions
    WHERE model = 'journal'
),

methods AS (SELECT DISTINCT method FROM document_fields),

papers AS (
    SELECT reported_documents.doc_id, methods.method
    FROM reported_documents
    CROSS JOIN methods
),

transitions AS (
    SELECT
        papers.method,
        journal_level.field AS journal_field,
        document_fields.field AS article_field,
        (1 / count(*) OVER (PARTITION BY papers.doc_id, papers.method))::DECIMAL(18, 9) AS weight
    FROM papers
    LEFT JOIN journal_level
        ON papers.doc_id = journal_level.doc_id AND papers.method = journal_level.method
    LEFT JOIN document_fields
        ON papers.doc_id = document_fields.doc_id AND papers.method = document_fields.method
)

SELECT
    method,
    journal_field,
    article_field,
    sum(weight)::DOUBLE AS paper_count,
    sum(weight) / sum(sum(weight)) OVER (PARTITION BY method, journal_field) AS paper_fraction
FROM transitions
GROUP BY method, journal_field, article_field
ORDER BY method, journal_field, article_field
