-- The change of each topic since the previous version of the map.
-- Grain: one row per key in either version; none if there is only one version.
-- Public: Trends
-- Columns:
--   topic_id: The current topic with this key; NULL if the key has ended.
--   label: The current label, or the last label of an ended key.
--   change: `kept`, `new`, or `ended` (split, merged, excluded or unloaded).
--   previous_size: Number of papers in the previous version.

WITH previous AS (
    SELECT topic_history.* REPLACE (coalesce(user_topics.label, topic_history.label) AS label)
    FROM topic_history
    LEFT JOIN user_topics ON topic_history.topic_key = user_topics.topic_key
    WHERE topic_history.edition = (SELECT max(edition) - 1 FROM topic_keys)
)

SELECT
    coalesce(topics.topic_key, previous.topic_key) AS topic_key,
    topics.topic_id,
    coalesce(topics.level, previous.level) AS level,
    coalesce(topics.label, previous.label) AS label,
    CASE
        WHEN topics.topic_id IS NULL THEN 'ended'
        WHEN previous.topic_id IS NULL THEN 'new'
        ELSE 'kept'
    END AS change,
    previous.size AS previous_size,
    topics.size
FROM topics
FULL JOIN previous ON topics.topic_key = previous.topic_key
WHERE (SELECT max(edition) FROM topic_keys) > 1
