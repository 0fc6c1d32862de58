-- The topics of the map, at up to three nested levels.
-- Grain: one row per topic.
-- Public: Topics
-- Columns:
--   topic_id: The topic's id, determined by the inputs and settings alone.
--   label: The custom label, or else the automatic label.
--   is_user_label: True if label is a custom label.
--   is_hidden: True if the user has hidden the topic or one of its ancestors.

WITH overrides AS (
    SELECT topic_keys.topic_id, topic_keys.topic_key, user_topics.label, user_topics.is_hidden
    FROM topic_keys
    LEFT JOIN user_topics ON topic_keys.topic_key = user_topics.topic_key
),

hidden_topics AS (
    SELECT topic_id FROM overrides
    WHERE is_hidden
)

SELECT
    topic_tree.topic_id,
    topic_tree.level,
    topic_tree.parent_id,
    CASE
        WHEN overrides.label IS NOT NULL THEN overrides.label
        WHEN lower(topic_labels.label) IN (SELECT lower(custom.label) FROM overrides AS custom)
            THEN topic_labels.label || ' (' || topic_tree.topic_id || ')'
        ELSE topic_labels.label
    END AS label,
    topic_tree.size,
    topic_tree.area_id,
    overrides.topic_key,
    overrides.label IS NOT NULL AS is_user_label,
    topic_tree.topic_id IN (SELECT topic_id FROM hidden_topics)
    OR topic_tree.area_id IN (SELECT topic_id FROM hidden_topics)
    OR coalesce(topic_tree.parent_id IN (SELECT topic_id FROM hidden_topics), FALSE) AS is_hidden
FROM topic_tree
INNER JOIN topic_labels ON topic_tree.topic_id = topic_labels.topic_id
INNER JOIN overrides ON topic_tree.topic_id = overrides.topic_id
ORDER BY topic_tree.topic_id
