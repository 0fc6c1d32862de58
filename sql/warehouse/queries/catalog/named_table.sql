-- The table or view with a given name, in any letter case. The schema `main` takes precedence.
-- Grain: at most one row.
-- Parameters: name, as TABLE or SCHEMA.TABLE.

SELECT
    table_schema AS schema_name,
    table_name,
    coalesce(table_comment, 'no description') AS comment
FROM information_schema.tables
WHERE
    table_catalog = current_database()
    AND lower(getvariable('name')) IN (lower(table_name), lower(table_schema || '.' || table_name))
ORDER BY table_schema != 'main', table_schema
LIMIT 1
