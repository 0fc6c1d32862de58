-- The current map as rows of topic_key_members, for the keys that have none.

SELECT topic_keys.topic_key, topic_members.level, topic_members.doc_id, title_keys.title_key
FROM topic_members
INNER JOIN topic_keys ON topic_members.topic_id = topic_keys.topic_id
INNER JOIN title_keys ON topic_members.doc_id = title_keys.doc_id
WHERE topic_keys.topic_key NOT IN (SELECT topic_key_members.topic_key FROM topic_key_members)
