-- The upper bounds of --level and --topic, and whether any source is synthetic.
-- Grain: one row.

SELECT
    coalesce(max(level), 0) AS level_count,
    count(*) AS topic_count,
    (SELECT coalesce(bool_or(sources.is_synthetic), false) FROM sources) AS is_synthetic
FROM topics
