-- The edges between the topics of theme_nodes.
-- Parameters: edges_table.

SELECT source, target, weight
FROM query_table(getvariable('edges_table'))
WHERE
    source IN (SELECT theme_nodes.node_id FROM theme_nodes)
    AND target IN (SELECT theme_nodes.node_id FROM theme_nodes)
