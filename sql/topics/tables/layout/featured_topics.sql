-- The topics that the findings name. The opening map labels all of them.
-- Grain: one row per topic.

SELECT DISTINCT unnest(topic_ids) AS topic_id
FROM list_topic_findings()
