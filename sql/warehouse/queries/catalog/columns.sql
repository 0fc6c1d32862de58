-- The columns of one table or view, with their comments.
-- Parameters: schema_name, table_name.

SELECT column_name AS name, data_type AS type, comment
FROM duckdb_columns()
WHERE
    database_name = current_database()
    AND schema_name = getvariable('schema_name')
    AND table_name = getvariable('table_name')
ORDER BY column_index
