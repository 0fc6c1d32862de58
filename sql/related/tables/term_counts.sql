-- The frequency of each term in each selected paper. Empty if nothing needs local scores.
-- Grain: one row per paper and term.
-- Partitions: text_partitions
-- Columns:
--   term_count: Number of occurrences. An occurrence in the title counts twice.
--   paper_length: Sum of term_count over the paper's terms.

WITH partition_papers AS MATERIALIZED (
    SELECT doc_id, title, abstract, mesh
    FROM documents
    WHERE
        is_in_partition(doc_id)
        AND doc_id IN (SELECT selected_documents.doc_id FROM selected_documents)
        AND (SELECT needs_terms FROM score_origin)
)

SELECT doc_id, term, term_count, paper_length
FROM extract_terms('partition_papers')
