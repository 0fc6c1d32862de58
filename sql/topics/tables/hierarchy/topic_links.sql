-- Each topic's most similar topics at the same level.
-- Grain: one row per topic and neighbor, at most ten per topic; a pair may appear in both
-- directions.
-- Public: Topics
-- Columns:
--   other_id: The neighboring topic.
--   weight: Total weight of the edges between the two topics' papers.
--   similarity: weight divided by the geometric mean of the two topics' total weights.

WITH totals AS (
    SELECT topic_id, sum(weight::DECIMAL(38, 9))::DOUBLE AS weight
    FROM topic_weights
    GROUP BY topic_id
)

SELECT
    links.topic_id,
    links.other_id,
    links.weight,
    links.weight / sqrt(topic_total.weight * neighbor_total.weight) AS similarity,
    row_number() OVER (PARTITION BY links.topic_id ORDER BY similarity DESC, links.other_id ASC)
        AS position
FROM topic_weights AS links
INNER JOIN totals AS topic_total ON links.topic_id = topic_total.topic_id
INNER JOIN totals AS neighbor_total ON links.other_id = neighbor_total.topic_id
WHERE links.topic_id != links.other_id AND links.weight > 0
QUALIFY position <= 10
