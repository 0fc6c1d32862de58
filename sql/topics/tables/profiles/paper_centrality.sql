-- The centrality and citation count of each assigned paper.
-- Grain: one row per paper with a topic.
-- Columns:
--   internal_text_weight: Text weight of the paper's edges within its level-1 topic.
--   internal_weight: Total weight of those edges.
--   times_cited: The larger of the source's citation count and the number of loaded citations;
--     NULL if the count is unknown and no loaded paper cites it.
--   has_citation_count: True if times_cited can be averaged: it is the source's count, or loaded
--     citations substitute for it. They do if the source counts under half of the papers and at
--     least a quarter are cited by a loaded paper.

WITH internal_endpoints AS (
    SELECT unnest([map_edges.source, map_edges.target]) AS doc_id, weight, text_weight
    FROM map_edges
    INNER JOIN document_topics AS source_topics ON map_edges.source = source_topics.doc_id
    INNER JOIN document_topics AS target_topics ON map_edges.target = target_topics.doc_id
    WHERE source_topics.topic_id = target_topics.topic_id
),

weights AS (
    SELECT
        doc_id,
        sum(text_weight::DECIMAL(18, 9))::DOUBLE AS text_weight,
        sum(weight::DECIMAL(18, 9))::DOUBLE AS weight
    FROM internal_endpoints
    GROUP BY doc_id
),

citation_counts AS (
    SELECT citations.cited AS doc_id, count(*) AS citation_count
    FROM citations
    WHERE citations.cited IN (SELECT doc_id FROM document_topics)
    GROUP BY citations.cited
),

coverage AS (
    SELECT
        2 * count(documents.citation_count) < count(*)
        AND 4 * count(citation_counts.doc_id) >= count(*) AS uses_loaded_citations
    FROM document_topics
    INNER JOIN documents ON document_topics.doc_id = documents.doc_id
    LEFT JOIN citation_counts ON document_topics.doc_id = citation_counts.doc_id
    WHERE document_topics.topic_id IS NOT NULL
)

SELECT
    document_topics.doc_id,
    document_topics.topic_id,
    coalesce(weights.text_weight, 0) AS internal_text_weight,
    coalesce(weights.weight, 0) AS internal_weight,
    documents.citation_count IS NOT NULL OR coverage.uses_loaded_citations AS has_citation_count,
    greatest(
        documents.citation_count,
        citation_counts.citation_count,
        CASE WHEN has_citation_count THEN 0 END
    ) AS times_cited
FROM document_topics
CROSS JOIN coverage
INNER JOIN documents ON document_topics.doc_id = documents.doc_id
LEFT JOIN weights ON document_topics.doc_id = weights.doc_id
LEFT JOIN citation_counts ON document_topics.doc_id = citation_counts.doc_id
WHERE document_topics.topic_id IS NOT NULL
