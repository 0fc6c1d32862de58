-- Replace the clusters of an edit's papers.
-- Input relations: edit_scope, scope_memberships.

DELETE FROM edited_memberships
WHERE doc_id IN (SELECT edit_scope.doc_id FROM edit_scope);

INSERT INTO edited_memberships
SELECT level, doc_id, cluster FROM scope_memberships
