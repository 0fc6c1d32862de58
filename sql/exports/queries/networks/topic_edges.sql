-- Edges from each exported topic to its nearest topics, weighted by summed paper relatedness.
-- Grain: one row per pair.
-- Input relations: topic_nodes.

SELECT
    least(topic_id, other_id) AS source,
    greatest(topic_id, other_id) AS target,
    max(weight) AS weight
FROM topic_links
WHERE
    topic_id IN (SELECT topic_nodes.id FROM topic_nodes)
    AND other_id IN (SELECT topic_nodes.id FROM topic_nodes)
GROUP BY source, target
ORDER BY source, target
