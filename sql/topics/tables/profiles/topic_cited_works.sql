-- The works outside the corpus that each topic's papers cite most. cited_works describes them.
-- Grain: one row per topic and work cited by at least two of its papers, at most ten per topic.
-- Public: Topic profiles
-- Columns:
--   cited: Key of the work, as in cited_works.
--   citing_count: Number of the topic's papers that cite it.

WITH external_citations AS (
    SELECT citing AS doc_id, cited AS name
    FROM citations
    ANTI JOIN documents ON citations.cited = documents.doc_id
)

SELECT topic_id, position, name AS cited, paper_count AS citing_count
FROM rank_topic_values('external_citations', 'document_topics', 'topic_lineage')
