-- The papers of each topic, at every level.
-- Grain: one row per assigned paper and level.
-- Stored as: view
-- Public: Topics

SELECT topic_lineage.topic_id, topic_lineage.level, document_topics.doc_id
FROM document_topics
INNER JOIN topic_lineage ON document_topics.topic_id = topic_lineage.leaf_id
