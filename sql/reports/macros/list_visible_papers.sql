-- The reported papers that a page may name: all but those of hidden topics.
-- Grain: one row per paper. `topic_id` is its level-1 topic, or NULL if it is unassigned.

CREATE OR REPLACE TEMP MACRO list_visible_papers() AS TABLE
    SELECT reported_documents.doc_id, document_topics.topic_id
    FROM reported_documents
    LEFT JOIN document_topics ON reported_documents.doc_id = document_topics.doc_id
    LEFT JOIN topics ON document_topics.topic_id = topics.topic_id
    WHERE topics.is_hidden IS NOT TRUE
