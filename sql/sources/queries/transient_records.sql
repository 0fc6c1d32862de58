-- The columns of documents, with each paper's references as the list `cited`.

WITH reference_lists AS (
    SELECT citing, list(cited ORDER BY cited) AS cited FROM citations
    GROUP BY citing
)

SELECT documents.*, coalesce(reference_lists.cited, []) AS cited -- noqa: AM04
FROM documents
LEFT JOIN reference_lists ON documents.doc_id = reference_lists.citing
ORDER BY documents.doc_id
