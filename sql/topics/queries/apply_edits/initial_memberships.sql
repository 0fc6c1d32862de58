-- The map before any edit, as rows of edited_memberships.

SELECT level, doc_id, cluster
FROM map_memberships
