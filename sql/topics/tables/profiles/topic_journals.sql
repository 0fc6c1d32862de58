-- The most frequent journals of each topic.
-- Grain: one row per topic and journal with at least two of its papers, at most ten per topic.
-- Public: Topic profiles

WITH paper_journals AS (
    SELECT doc_id, journal AS name FROM documents
)

SELECT topic_id, position, name AS journal, paper_count
FROM rank_topic_values('paper_journals', 'document_topics', 'topic_lineage')
