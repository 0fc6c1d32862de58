-- The topics of one level. Their ids are consecutive, so an offset converts them to array indices.
-- Parameters: level.

SELECT
    topic_tree.topic_id,
    topic_tree.size,
    topic_tree.area_id,
    coalesce(topic_tree.parent_id, topic_tree.topic_id) AS parent_id
FROM topic_tree
WHERE topic_tree.level = getvariable('level')
ORDER BY topic_tree.topic_id
