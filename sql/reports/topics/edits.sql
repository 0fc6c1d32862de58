-- The merges, splits and exclusions that apply to the current map.
-- Grain: one row per edit.
-- The label of a topic that was hidden before the edit is withheld.

WITH hidden_keys AS (
    SELECT coalesce(list(topic_key), []) AS topic_keys FROM user_topics
    WHERE is_hidden
),

listed AS (
    SELECT list(topic_id) AS topic_ids FROM page_topics
)

SELECT
    edit_id,
    action,
    [
        CASE WHEN list_contains(hidden_keys.topic_keys, pair[1]) THEN pair[1] ELSE pair[2] END
        FOR pair IN list_zip(edit_summaries.topic_keys, labels)
    ] AS labels,
    part_count,
    paper_count,
    [
        struct_update(
            topic,
            topic_id := CASE WHEN topic['topic_id'] IN listed.topic_ids THEN topic['topic_id'] END
        )
        FOR topic IN results
    ] AS results
FROM edit_summaries
CROSS JOIN hidden_keys
CROSS JOIN listed
WHERE paper_count > 0
ORDER BY edit_id
