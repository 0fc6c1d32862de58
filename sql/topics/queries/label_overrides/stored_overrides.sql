-- All label overrides, hidden topics and excluded terms.

SELECT
    user_topics.topic_key,
    topics.topic_id,
    coalesce(user_topics.label, topics.label) AS label,
    concat_ws(
        ', ',
        CASE WHEN user_topics.label IS NOT NULL THEN 'custom label' END,
        CASE WHEN user_topics.is_hidden THEN 'hidden' END,
        CASE WHEN topics.topic_id IS NULL THEN 'not in the current map' END
    ) AS override
FROM user_topics
LEFT JOIN topics ON user_topics.topic_key = topics.topic_key
UNION ALL
SELECT NULL AS topic_key, NULL AS topic_id, term AS label, 'excluded term' AS override
FROM excluded_terms
ORDER BY topic_id, topic_key, label
