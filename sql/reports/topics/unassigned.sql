-- The reported papers without a topic, with the first 50 by doc_id for each reason.
-- Grain: one row per reason.

WITH papers AS (
    SELECT reason, documents.doc_id, title, year, pmid, doi, is_retracted
    FROM document_topics
    INNER JOIN documents ON document_topics.doc_id = documents.doc_id
    WHERE
        topic_id IS NULL
        AND documents.doc_id IN (SELECT reported_documents.doc_id FROM reported_documents)
)

SELECT reason, count(*) AS paper_count, arg_min(papers, doc_id, 50) AS papers
FROM papers
GROUP BY reason
ORDER BY paper_count DESC, reason ASC
