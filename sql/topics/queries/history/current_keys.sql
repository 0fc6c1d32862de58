-- The rows of topic_keys.
-- Parameters: edition.

SELECT topic_id, topic_key, edition
FROM topic_history
WHERE edition = getvariable('edition')
