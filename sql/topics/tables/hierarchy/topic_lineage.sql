-- Each level-1 topic with itself and all its ancestors. Join it to document_topics to get the
-- papers of a topic at any level.
-- Grain: one row per level-1 topic and level.
-- Columns:
--   leaf_id: The level-1 topic.
--   topic_id: That topic or its ancestor at this level.

WITH RECURSIVE lineage AS (
    SELECT topic_id AS leaf_id, topic_id, level, parent_id
    FROM topic_tree
    WHERE level = 1
    UNION ALL
    SELECT lineage.leaf_id, topic_tree.topic_id, topic_tree.level, topic_tree.parent_id
    FROM lineage
    INNER JOIN topic_tree ON lineage.parent_id = topic_tree.topic_id
)

SELECT leaf_id, topic_id, level
FROM lineage
