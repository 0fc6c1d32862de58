-- The rows of map_node_clusters that replace a split theme: each topic's part, which gets an unused
-- cluster id, and each part's area.
-- Parameters: area_id.
-- Inputs: assignments (Arrow).

WITH parts AS (
    SELECT
        node_id,
        cluster_id + (
            SELECT max(themes.cluster_id) + 1 FROM map_node_clusters AS themes
            WHERE themes.level = 2
        ) AS part_id
    FROM assignments
)

SELECT 1 AS run_id, 2 AS level, node_id, part_id AS cluster_id
FROM parts
UNION
SELECT 1 AS run_id, 3 AS level, part_id AS node_id, getvariable('area_id') AS cluster_id
FROM parts
