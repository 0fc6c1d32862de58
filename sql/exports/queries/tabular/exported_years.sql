-- The number of papers in each topic per publication year.
-- Grain: one row per topic and year in which it has a paper.
-- Parameters: topic.
-- Columns:
--   label: The topic's label.
--   share: The topic's fraction of that year's assigned papers.

SELECT topics.topic_id, topics.level, topics.label, years.year, years.paper_count, years.share
FROM topic_years AS years
INNER JOIN topics ON years.topic_id = topics.topic_id
WHERE is_selected_topic(topics.topic_id)
ORDER BY topics.topic_id, years.year
