-- The current topics as rows of topic_history. Among papers in both maps, a topic inherits a key if
-- their intersection is more than half of each. The intersection must also be at least a tenth of
-- the key's last size, so that a few shared papers do not carry a label to an unrelated corpus.
-- A merged topic inherits the key of one of its parts, however small that part is.
-- Parameters: edition, map_digest.

WITH key_members AS (
    SELECT topic_key, level, doc_id FROM match_stored_papers('topic_key_members')
),

intersections AS (
    SELECT topic_members.topic_id, key_members.topic_key, count(*) AS shared_count
    FROM topic_members
    INNER JOIN key_members
        ON topic_members.doc_id = key_members.doc_id AND topic_members.level = key_members.level
    GROUP BY topic_members.topic_id, key_members.topic_key
),

retained_counts AS (
    SELECT topic_id, count(*) AS paper_count
    FROM topic_members
    SEMI JOIN key_members
        ON topic_members.doc_id = key_members.doc_id AND topic_members.level = key_members.level
    GROUP BY topic_id
),

key_sizes AS (
    SELECT topic_key, count(*) AS size
    FROM topic_key_members
    GROUP BY topic_key
),

merged_keys AS (
    SELECT unnest(topic_keys) AS topic_key FROM topic_edits
    WHERE action = 'merge'
),

matches AS (
    SELECT
        pairs.topic_id,
        pairs.topic_key,
        pairs.shared_count,
        pairs.topic_key IN (SELECT merged_keys.topic_key FROM merged_keys) AS is_merged
    FROM intersections AS pairs
    INNER JOIN retained_counts ON pairs.topic_id = retained_counts.topic_id
    INNER JOIN key_sizes ON pairs.topic_key = key_sizes.topic_key
    QUALIFY
        2 * pairs.shared_count > sum(pairs.shared_count) OVER (PARTITION BY pairs.topic_key)
        AND (2 * pairs.shared_count > retained_counts.paper_count OR is_merged)
        AND 10 * pairs.shared_count >= key_sizes.size
),

-- A topic can match several keys. One in user_topics takes precedence.
inherited AS (
    SELECT topic_id, topic_key
    FROM matches
    QUALIFY row_number() OVER (
        PARTITION BY topic_id
        ORDER BY
            topic_key IN (SELECT topic_key FROM user_topics) DESC,
            is_merged DESC,
            shared_count DESC,
            topic_key ASC
    ) = 1
)

SELECT
    getvariable('edition') AS edition,
    getvariable('map_digest') AS map_digest,
    topic_tree.topic_id,
    coalesce(
        inherited.topic_key,
        'K' || (
            (SELECT count(DISTINCT topic_history.topic_key) FROM topic_history)
            + row_number() OVER (PARTITION BY inherited.topic_key ORDER BY topic_tree.topic_id)
        )
    ) AS topic_key,
    topic_tree.level,
    topic_labels.label,
    topic_tree.size
FROM topic_tree
INNER JOIN topic_labels ON topic_tree.topic_id = topic_labels.topic_id
LEFT JOIN inherited ON topic_tree.topic_id = inherited.topic_id
