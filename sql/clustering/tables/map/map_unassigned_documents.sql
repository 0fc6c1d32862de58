-- The loaded papers that have no topic, with the reason.
-- Grain: one row per paper.

SELECT
    doc_id,
    CASE
        WHEN NOT getvariable('topic_map') THEN 'the setting topic_map is false'
        WHEN doc_id NOT IN (SELECT selected_documents.doc_id FROM selected_documents)
            THEN 'outside the filter (--where)'
        WHEN is_notice_type(document_type) THEN document_type || ', not a research paper'
        WHEN doc_id NOT IN (SELECT map_papers.doc_id FROM map_papers)
            THEN 'no class or edge in the file of the model ' || getvariable('map_model')
        WHEN title IS NULL AND abstract IS NULL
            THEN 'no title or abstract, and no citation link to another paper'
        ELSE 'no word in common with another paper, and no citation link to one'
    END AS reason
FROM documents
WHERE doc_id NOT IN (SELECT map_assigned_documents.doc_id FROM map_assigned_documents)
