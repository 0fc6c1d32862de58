-- Custom labels whose topic_key is not in the current map. They apply again if the key returns.
-- Grain: one row per label. A label is omitted if under a tenth of its papers are loaded, since it
-- belongs to another corpus, or if an edit accounts for it.

WITH labelled_members AS (
    SELECT topic_key, doc_id, title_key
    FROM topic_key_members
    WHERE topic_key IN (SELECT user_topics.topic_key FROM user_topics)
),

loaded_counts AS (
    SELECT topic_key, count(*) AS paper_count
    FROM match_stored_papers('labelled_members')
    GROUP BY topic_key
)

SELECT user_topics.label
FROM user_topics
LEFT JOIN loaded_counts ON user_topics.topic_key = loaded_counts.topic_key
WHERE
    user_topics.label IS NOT NULL
    AND user_topics.topic_key NOT IN (SELECT topics.topic_key FROM topics)
    AND user_topics.topic_key NOT IN (SELECT unnest(topic_edits.topic_keys) FROM topic_edits)
    AND 10 * coalesce(loaded_counts.paper_count, 0) >= (
        SELECT count(*) FROM labelled_members
        WHERE labelled_members.topic_key = user_topics.topic_key
    )
ORDER BY user_topics.label
