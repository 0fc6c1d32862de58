-- Changes to the visible level-1 topics since the previous map, with the ten topics of each kind
-- whose size changed most.
-- Grain: one row per kind of change; none if no topic is kept, as after loading another corpus.

SELECT
    change,
    count(*) AS topic_count,
    coalesce(sum(sum(size)) OVER (), 0) AS total_size,
    coalesce(sum(sum(previous_size)) OVER (), 0) AS previous_total_size,
    list(
        {
            'topic_id': CASE WHEN topic_id IN (SELECT topic_id FROM page_topics) THEN topic_id END,
            'label': label,
            'size': size,
            'previous_size': previous_size
        }
        ORDER BY abs(coalesce(size, 0) - coalesce(previous_size, 0)) DESC, topic_key ASC
    )[:10] AS examples,
    topic_count - len(examples) AS omitted_count
FROM topic_changes
WHERE
    level = 1
    AND 'kept' IN (SELECT all_changes.change FROM topic_changes AS all_changes)
    AND topic_key NOT IN (
        SELECT topic_key FROM topics
        WHERE is_hidden
    )
    AND topic_key NOT IN (
        SELECT topic_key FROM user_topics
        WHERE is_hidden
    )
GROUP BY change
ORDER BY list_position(['kept', 'new', 'ended'], change)
