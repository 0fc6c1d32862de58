-- The most frequently acknowledged grants of each topic.
-- Grain: one row per topic and grant with at least two of its papers, at most ten per topic.
-- Public: Topic profiles

WITH paper_grants AS (
    SELECT doc_id, grant_id AS name FROM grant_links
)

SELECT topic_id, position, name AS grant_id, paper_count
FROM rank_topic_values('paper_grants', 'document_topics', 'topic_lineage')
