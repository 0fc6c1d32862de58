-- The levels at which the page lacks the card of a visible topic.
-- Grain: one row per level.

SELECT
    topic_levels.level,
    topic_levels.noun,
    count(*) FILTER (WHERE NOT topics.is_hidden) AS visible_count,
    count(page_topics.topic_id) AS listed_count,
    count(*) FILTER (WHERE page_topics.has_card) AS card_count
FROM topic_levels
INNER JOIN topics ON topic_levels.level = topics.level
LEFT JOIN page_topics ON topics.topic_id = page_topics.topic_id
GROUP BY topic_levels.level, topic_levels.noun
HAVING card_count < visible_count
ORDER BY topic_levels.level
