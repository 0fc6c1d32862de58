-- The positive edges of `edges_table`, with each node_id replaced by its node_index in
-- `indexed_nodes_table`.

CREATE OR REPLACE TEMP MACRO index_edges(edges_table, indexed_nodes_table) AS TABLE (
    SELECT
        source_node.node_index AS source,
        target_node.node_index AS target,
        edge.weight::FLOAT AS weight
    FROM query_table(edges_table) AS edge
    INNER JOIN query_table(indexed_nodes_table) AS source_node ON edge.source = source_node.node_id
    INNER JOIN query_table(indexed_nodes_table) AS target_node ON edge.target = target_node.node_id
    WHERE edge.weight > 0
)
