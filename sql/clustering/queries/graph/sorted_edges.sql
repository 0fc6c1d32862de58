-- A graph's edges by node index, sorted so that Leiden is deterministic.
-- Parameters: edges_table.
-- Inputs: indexed_nodes.

SELECT source, target, weight
FROM index_edges(getvariable('edges_table'), 'indexed_nodes')
ORDER BY source, target
