-- The topics that a merge, a split or an exclusion names. error_message is NULL for a valid one.
-- Grain: one row per name.
-- Parameters: names (topic ids or keys), action.

WITH requests AS (
    SELECT
        upper(trim(unnest(getvariable('names')::VARCHAR[]))) AS name,
        generate_subscripts(getvariable('names'), 1) AS position
),

named_topics AS (
    SELECT requests.name, requests.position, topics.topic_id, topics.level
    FROM requests
    LEFT JOIN topics ON requests.name IN (topics.topic_key, topics.topic_id::VARCHAR)
),

remaining_topics AS (
    SELECT leaf_id
    FROM topic_lineage
    GROUP BY leaf_id
    HAVING NOT bool_or(topic_id IN (SELECT named_topics.topic_id FROM named_topics))
)

SELECT
    name,
    topic_id,
    CASE
        WHEN topic_id IS NULL THEN 'the map has no topic with the number or key ' || name
        WHEN count(*) OVER () > count(topic_id) OVER () THEN NULL
        WHEN count(*) OVER (PARTITION BY topic_id) > 1 THEN 'topic ' || name || ' is given twice'
        WHEN getvariable('action') = 'merge' AND count(*) OVER () < 2
            THEN 'a merge needs at least two topics'
        WHEN getvariable('action') = 'merge' AND level != first(level) OVER in_order
            THEN concat(
                'topics of different levels cannot be merged: ', first(name) OVER in_order,
                ' is at level ', first(level) OVER in_order, ' and ', name, ' at level ', level
            )
        WHEN getvariable('action') = 'exclude' AND NOT EXISTS (SELECT 1 FROM remaining_topics)
            THEN 'the exclusion would leave no paper on the map'
    END AS error_message
FROM named_topics
WINDOW in_order AS (ORDER BY position)
ORDER BY position
