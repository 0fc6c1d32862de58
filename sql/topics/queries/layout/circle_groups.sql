-- The level-1 circles, each with its topic at the overview level.

SELECT topic_lineage.topic_id AS group_id, x, y, radius
FROM topic_lineage
INNER JOIN topic_levels ON topic_lineage.level = topic_levels.level
INNER JOIN topic_positions ON topic_lineage.leaf_id = topic_positions.topic_id
WHERE topic_levels.is_overview
ORDER BY topic_lineage.leaf_id
