-- The keys whose stored papers are replaced or deleted after a new map. The papers of an ended key
-- are kept if it has a custom label, or if undoing an edit would restore its topic. The papers of
-- a merged key are never replaced, for the same reason.

WITH excluded_keys AS (
    SELECT topic_key
    FROM match_stored_papers('topic_key_members')
    GROUP BY topic_key
    HAVING 2 * count(*) FILTER (
        WHERE doc_id IN (
            SELECT edited_documents.doc_id FROM edited_documents
            WHERE is_excluded
        )
    ) > count(*)
),

retained_keys AS (
    SELECT topic_key FROM user_topics
    UNION
    SELECT unnest(topic_keys) AS topic_key FROM topic_edits
    UNION
    SELECT topic_key FROM excluded_keys
)

SELECT DISTINCT topic_key
FROM topic_key_members
WHERE
    topic_key IN (SELECT topic_keys.topic_key FROM topic_keys)
    OR topic_key NOT IN (SELECT retained_keys.topic_key FROM retained_keys)
EXCEPT
SELECT unnest(topic_keys) AS topic_key FROM topic_edits
WHERE action = 'merge'
