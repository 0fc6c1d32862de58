-- An upper estimate of the memory that one step needs, including its workers. The graphs and term
-- vectors grow with the loaded records, and other intermediate results with the largest table.
-- Grain: one row.

SELECT
    (
        5e8
        + 25000 * coalesce(max(estimated_size) FILTER (table_name = 'source_records'), 0)
        + 250 * max(estimated_size)
    )::BIGINT AS bytes
FROM duckdb_tables()
WHERE database_name = current_database()
