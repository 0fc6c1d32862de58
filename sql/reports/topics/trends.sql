-- The eight clearest growing, new and shrinking topics at the drawn level.
-- Grain: one row per kind of trend.

SELECT topic.trend_kind, list(topic ORDER BY topic.trend_rank) AS topics
FROM rank_topic_trends() AS topic
WHERE topic.trend_rank <= 8
GROUP BY topic.trend_kind, topic.kind_index
ORDER BY topic.kind_index
