-- The presence of each stored portfolio in each topic.
-- Grain: one row per portfolio and topic.
-- Parameters: topic.
-- Extends: portfolio_topics

SELECT * FROM portfolio_topics -- noqa: AM04
WHERE is_selected_topic(portfolio_topics.topic_id)
ORDER BY portfolio_id, topic_id
