-- The level-1 topic of each loaded paper.
-- Grain: one row per paper in documents.
-- Public: Topics
-- Columns:
--   topic_id: The paper's level-1 topic; NULL if it is unassigned.
--   reason: Why the paper is unassigned; NULL if it has a topic.

SELECT edited_memberships.doc_id, topic_tree.topic_id, NULL::VARCHAR AS reason
FROM edited_memberships
INNER JOIN topic_tree
    ON
        edited_memberships.level = topic_tree.level
        AND edited_memberships.cluster = topic_tree.cluster
WHERE edited_memberships.level = 1
UNION ALL
SELECT doc_id, NULL AS topic_id, reason
FROM map_unassigned_documents
UNION ALL
SELECT doc_id, NULL AS topic_id, 'its topic was excluded with `curate exclude`' AS reason
FROM edited_documents
WHERE is_excluded
