-- An edit's rows of edited_documents.
-- Input relations: edit_scope.

SELECT edit_id, doc_id, is_excluded
FROM edit_scope
