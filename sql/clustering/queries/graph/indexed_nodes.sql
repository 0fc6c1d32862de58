-- A graph's nodes, indexed from 0 as Leiden requires.
-- Parameters: nodes_table.

SELECT
    node_id,
    (row_number() OVER (ORDER BY node_id) - 1)::INTEGER AS node_index,
    node_weight,
    paper_count
FROM query_table(getvariable('nodes_table'))
ORDER BY node_id
