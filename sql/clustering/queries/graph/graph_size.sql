-- The number of nodes and papers in a graph.
-- Parameters: nodes_table.

SELECT
    count(*) AS node_count,
    coalesce(sum(paper_count), 0)::BIGINT AS paper_count
FROM query_table(getvariable('nodes_table'))
