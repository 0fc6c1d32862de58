-- The rows of table_states, with each table's kind: TABLE, VIEW, or NULL if it was dropped.

WITH relations AS (
    SELECT database_name, schema_name, table_name, 'TABLE' AS kind FROM duckdb_tables()
    UNION ALL
    SELECT database_name, schema_name, view_name AS table_name, 'VIEW' AS kind FROM duckdb_views()
)

SELECT states.*, relations.kind -- noqa: AM04
FROM table_states AS states
LEFT JOIN relations
    ON
        relations.database_name = current_database()
        AND states.schema_name = relations.schema_name
        AND states.table_name = relations.table_name
