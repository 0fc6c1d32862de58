-- The links between the topics of one level.
-- Parameters: level.

SELECT topic_links.topic_id, topic_links.other_id, topic_links.similarity
FROM topic_links
INNER JOIN topic_tree ON topic_links.topic_id = topic_tree.topic_id
WHERE topic_tree.level = getvariable('level')
ORDER BY topic_links.topic_id, topic_links.position
