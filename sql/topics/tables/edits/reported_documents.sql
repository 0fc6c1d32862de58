-- The papers that the topic report counts: those that match the filter and are not excluded.
-- Grain: one row per paper.
-- Stored as: view

SELECT doc_id FROM selected_documents
EXCEPT
SELECT doc_id FROM edited_documents
WHERE is_excluded
