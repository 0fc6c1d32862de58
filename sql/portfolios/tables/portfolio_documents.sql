-- The papers of each portfolio that have a topic.
-- Grain: one row per portfolio and paper.
-- Public: Portfolios
-- Columns:
--   weight: The portfolio's fraction of the paper, for fractional counts; 1 for a file.

WITH selected_authors AS (
    SELECT portfolios.portfolio_id, document_authors.author_id
    FROM portfolios
    INNER JOIN document_authors
        ON
            try_cast(split_part(portfolios.selector, ':', 1) AS BIGINT) = document_authors.doc_id
            AND try_cast(split_part(portfolios.selector, ':', 2) AS BIGINT)
            = document_authors.position
    WHERE portfolios.kind = 'author'
),

members AS (
    SELECT DISTINCT portfolio_id, doc_id, 1::DOUBLE AS weight FROM portfolio_matches
    UNION ALL
    SELECT portfolios.portfolio_id, document_entities.doc_id, document_entities.weight
    FROM portfolios
    INNER JOIN document_entities
        ON
            portfolios.kind = document_entities.entity
            AND portfolios.selector = document_entities.name
    UNION ALL
    SELECT selected_authors.portfolio_id, documents.doc_id, 1 / len(documents.authors) AS weight
    FROM selected_authors
    INNER JOIN document_authors ON selected_authors.author_id = document_authors.author_id
    INNER JOIN documents ON document_authors.doc_id = documents.doc_id
)

SELECT members.portfolio_id, members.doc_id, members.weight
FROM members
INNER JOIN document_topics ON members.doc_id = document_topics.doc_id
WHERE document_topics.topic_id IS NOT NULL
ORDER BY members.portfolio_id, members.doc_id
