-- Upsert validated overrides, then delete rows that override nothing.
-- Input relations: overrides (topic_key, label, is_hidden).

INSERT OR REPLACE INTO user_topics
SELECT topic_key, label, is_hidden FROM overrides;

DELETE FROM user_topics
WHERE label IS NULL AND NOT is_hidden
