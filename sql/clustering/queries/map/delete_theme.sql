-- Remove a level-2 cluster of the topic map's main run, and its membership of level 3.
-- Parameters: theme_id.

DELETE FROM map_node_clusters
WHERE
    run_id = 1
    AND (
        (level = 2 AND cluster_id = getvariable('theme_id'))
        OR (level = 3 AND node_id = getvariable('theme_id'))
    )
