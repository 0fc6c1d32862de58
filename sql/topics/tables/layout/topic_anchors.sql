-- Where each drawn topic and each of its ancestors is on the map, and its label there.
-- Grain: one row per topic that has a drawn circle.
-- Columns:
--   x: Size-weighted centroid of the topic's drawn circles, from the left.
--   y: That centroid, from the top.
--   extent: Radius of a circle with their total area.
--   short_label: A custom label, or else the first phrase or two of the automatic label.

WITH anchors AS (
    SELECT
        ancestor_id AS topic_id,
        round(sum((x * size)::DECIMAL(38, 2)) / sum(size), 2) AS x,
        round(sum((y * size)::DECIMAL(38, 2)) / sum(size), 2) AS y,
        round(sqrt(sum((radius * radius)::DECIMAL(38, 4))), 2) AS extent
    FROM page_topics
    INNER JOIN topics ON page_topics.topic_id = topics.topic_id
    INNER JOIN topic_positions ON topics.topic_id = topic_positions.topic_id
    CROSS JOIN
        unnest(list_distinct([topics.topic_id, parent_id, area_id])) AS ancestors (ancestor_id)
    WHERE page_topics.is_drawn
    GROUP BY ancestor_id
)

SELECT
    anchors.*,
    CASE
        WHEN is_user_label OR length(label) <= 26 THEN label
        ELSE regexp_replace(label, '(,| &) .*', '')
    END AS short_label
FROM anchors
INNER JOIN topics ON anchors.topic_id = topics.topic_id
