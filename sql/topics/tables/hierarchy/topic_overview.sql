-- Each topic with its statistics, growth and map coordinates.
-- Grain: one row per topic.
-- Stored as: view
-- Public: Topics
-- Columns:
--   label: As in topics.
--   topic_key: As in topics.
--   is_hidden: As in topics.
--   noun: Name of the level: `topic`, `theme` or `area`.
--   parent_label: Label of the parent topic.
--   group_id: The topic itself or its ancestor at the overview level; NULL above that level.
--   colour: Palette index of group_id.
--   share: As in topic_profiles.
--   median_year: As in topic_profiles.
--   earlier_count: As in topic_growth.
--   recent_count: As in topic_growth.
--   earlier_share: As in topic_growth.
--   recent_share: As in topic_growth.
--   growth: As in topic_growth.
--   growth_low: As in topic_growth.
--   growth_high: As in topic_growth.
--   trend: As in topic_growth.
--   is_new: As in topic_growth.
--   x: As in topic_positions.
--   y: As in topic_positions.
--   radius: As in topic_positions.

WITH topic_groups AS (
    SELECT DISTINCT
        descendant.topic_id, topic_colours.topic_id AS group_id, topic_colours.colour
    FROM topic_lineage AS descendant
    INNER JOIN
        topic_lineage AS ancestor
        ON descendant.leaf_id = ancestor.leaf_id AND descendant.level <= ancestor.level
    INNER JOIN topic_colours ON ancestor.topic_id = topic_colours.topic_id
)

SELECT
    topics.topic_id,
    topics.level,
    topics.parent_id,
    topics.label,
    topics.size,
    topics.topic_key,
    topics.is_hidden,
    topic_levels.noun,
    parents.label AS parent_label,
    topic_groups.group_id,
    topic_groups.colour,
    topic_profiles.share,
    topic_profiles.median_year,
    topic_growth.earlier_count, topic_growth.recent_count,
    topic_growth.earlier_share, topic_growth.recent_share,
    topic_growth.growth, topic_growth.growth_low, topic_growth.growth_high, topic_growth.trend,
    topic_positions.x, topic_positions.y, topic_positions.radius,
    topic_growth.is_new
FROM topics
INNER JOIN topic_levels ON topics.level = topic_levels.level
INNER JOIN topic_profiles ON topics.topic_id = topic_profiles.topic_id
INNER JOIN topic_positions ON topics.topic_id = topic_positions.topic_id
LEFT JOIN topics AS parents ON topics.parent_id = parents.topic_id
LEFT JOIN topic_groups ON topics.topic_id = topic_groups.topic_id
LEFT JOIN topic_growth ON topics.topic_id = topic_growth.topic_id
