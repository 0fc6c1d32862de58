-- The circles of the map, as in topics.html. `presence` is the CSS class that colours one.
-- Grain: one row per drawn topic.
-- Parameters: portfolio_id.

SELECT
    label, x, y, radius, size, paper_count,
    CASE
        WHEN is_focus THEN 'focus'
        WHEN portfolio_share >= share THEN 'proportional'
        WHEN paper_count > 0 THEN 'underrepresented'
        WHEN trend = 'growing' THEN 'gap'
        ELSE 'absent'
    END AS presence
FROM list_portfolio_topics()
WHERE
    topic_id IN (
        SELECT topic_id FROM page_topics
        WHERE is_drawn
    )
ORDER BY topic_id
