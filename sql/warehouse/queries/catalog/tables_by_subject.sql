-- The table names of each subject, as one comma-separated text.
-- Input relations: listed_tables, the result of listed_tables.sql.

SELECT subject, string_agg(name, ', ' ORDER BY name) AS tables
FROM listed_tables
GROUP BY subject, position
ORDER BY position NULLS LAST
