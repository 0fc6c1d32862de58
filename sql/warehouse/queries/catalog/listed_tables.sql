-- The public and user-defined tables and views, named as a user's query must name them.
-- Input relations: subjects (table_name, subject, position), one row per public table.

WITH relations AS (
    SELECT schema_name, table_name, estimated_size AS row_count, comment
    FROM duckdb_tables()
    WHERE database_name = current_database()
    UNION ALL
    SELECT schema_name, view_name AS table_name, NULL AS row_count, comment
    FROM duckdb_views()
    WHERE database_name = current_database() AND NOT internal
)

SELECT
    concat_ws('.', nullif(relations.schema_name, 'main'), relations.table_name) AS name,
    relations.row_count,
    relations.comment,
    coalesce(subjects.subject, 'Your tables') AS subject,
    subjects.position
FROM relations
LEFT JOIN table_states AS states
    ON relations.schema_name = states.schema_name AND relations.table_name = states.table_name
LEFT JOIN subjects ON states.table_name = subjects.table_name
WHERE subjects.subject IS NOT NULL OR states.table_name IS NULL
ORDER BY subjects.position NULLS LAST, name
