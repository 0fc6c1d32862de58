-- The visible topics of one level, with their map coordinates and colour groups.
-- Grain: one row per topic.
-- Parameters: topic, level.

WITH nodes AS (
    SELECT
        overview.topic_id AS id,
        overview.label,
        overview.parent_label AS description,
        overview.x,
        -overview.y AS y,  -- The y axis of an SVG points down.
        overview.size AS papers,
        overview.growth,
        overview.median_year,
        groups.topic_id AS group_id,
        groups.label AS group_label
    FROM topic_overview AS overview
    INNER JOIN topics AS groups ON coalesce(overview.group_id, overview.topic_id) = groups.topic_id
    WHERE
        overview.level = getvariable('level')
        AND NOT overview.is_hidden
        AND is_selected_topic(overview.topic_id)
)

SELECT * FROM add_cluster_numbers('nodes')  -- noqa: AM04
