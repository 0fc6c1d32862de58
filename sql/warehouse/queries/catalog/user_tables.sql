-- The stored tables and views that topicatlas does not own, with their names in lower case.
-- Grain: one row per table.

SELECT table_schema AS schema_name, lower(table_name) AS table_name
FROM information_schema.tables
WHERE table_catalog = current_database()
EXCEPT
SELECT schema_name, table_name FROM table_states
