-- The colour legend of the map: the 12 largest topics of the overview level.
-- Grain: one row per topic.

SELECT
    topic_id, label, colour, share,
    share / max(share) OVER () AS bar_fraction,
    greatest(count(*) OVER () - 12, 0) AS omitted_count
FROM list_page_topics()
WHERE level = (SELECT group_level FROM summarize_topic_map())
ORDER BY topic_id
LIMIT 12
