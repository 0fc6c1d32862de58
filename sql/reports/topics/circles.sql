-- The circles of the map.
-- Grain: one row per drawn topic.
-- `halo_radius` is that of the tinted background that joins the circles of one group; NULL if the
-- circles are not grouped. `is_featured` is true if a finding names the topic.

SELECT
    topic_id, label, colour, size, x, y, radius,
    CASE
        WHEN group_id != topic_id THEN round(radius + least(0.5 * avg(radius) OVER (), 12), 1)
    END AS halo_radius,
    topic_id IN (SELECT featured_topics.topic_id FROM featured_topics) AS is_featured
FROM list_page_topics()
WHERE is_drawn
ORDER BY topic_id
