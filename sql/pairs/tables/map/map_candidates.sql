-- The papers that can have a topic: the selected papers other than corrections, retraction notices
-- and front matter. Empty if `topic_map` is false.
-- Grain: one row per paper.

SELECT doc_id
FROM documents
WHERE
    getvariable('topic_map')
    AND doc_id IN (SELECT selected_documents.doc_id FROM selected_documents)
    AND NOT is_notice_type(document_type)
