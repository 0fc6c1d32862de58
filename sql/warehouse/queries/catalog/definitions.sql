-- Every stored table and view, with its CREATE statement, its comments, and the lower-case names
-- of all relations in its schema.

WITH relations AS (
    SELECT 'TABLE' AS kind, schema_name, table_name AS name, sql AS definition, comment
    FROM duckdb_tables()
    WHERE database_name = current_database()
    UNION ALL
    SELECT 'VIEW' AS kind, schema_name, view_name AS name, sql AS definition, comment
    FROM duckdb_views()
    WHERE database_name = current_database() AND NOT internal
),

commented_columns AS (
    SELECT
        schema_name, table_name, map_from_entries(list((column_name, comment))) AS column_comments
    FROM duckdb_columns()
    WHERE database_name = current_database() AND comment IS NOT NULL
    GROUP BY schema_name, table_name
)

SELECT
    relations.*,
    commented_columns.column_comments,
    list(lower(relations.name)) OVER (PARTITION BY relations.schema_name) AS sibling_names
FROM relations
LEFT JOIN commented_columns
    ON
        relations.schema_name = commented_columns.schema_name
        AND relations.name = commented_columns.table_name
