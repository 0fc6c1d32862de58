-- For each field, the paper in a multidisciplinary journal with the highest probability; the top 8.

WITH top_papers AS (
    SELECT document_fields.doc_id, field, probability
    FROM document_fields
    SEMI JOIN reported_documents ON document_fields.doc_id = reported_documents.doc_id
    INNER JOIN journal_fields ON document_fields.doc_id = journal_fields.doc_id
    WHERE method = 'best' AND position = 1 AND list_contains(fields, 'Multidisciplinary')
    QUALIFY
        row_number() OVER (PARTITION BY field ORDER BY probability DESC, document_fields.doc_id ASC)
        = 1
)

SELECT field, probability, title, journal, pmid
FROM top_papers
INNER JOIN documents ON top_papers.doc_id = documents.doc_id
WHERE title IS NOT NULL
ORDER BY probability DESC, field ASC
LIMIT 8
