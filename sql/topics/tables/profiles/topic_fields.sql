-- The most frequent Fields of Research of each topic, counting each paper's most probable field.
-- Grain: one row per topic and field with at least two of its papers, at most ten per topic.
-- Public: Topic profiles

WITH paper_fields AS (
    SELECT doc_id, field AS name FROM document_fields
    WHERE method = 'best' AND position = 1
)

SELECT topic_id, position, name AS field, paper_count
FROM rank_topic_values('paper_fields', 'document_topics', 'topic_lineage')
