-- The nodes of the graph of topics that are in one level-2 cluster.
-- Parameters: nodes_table, theme_id.

SELECT node_id, node_weight, paper_count
FROM query_table(getvariable('nodes_table'))
WHERE node_id IN (
    SELECT themes.node_id FROM map_node_clusters AS themes
    WHERE themes.run_id = 1 AND themes.level = 2 AND themes.cluster_id = getvariable('theme_id')
)
