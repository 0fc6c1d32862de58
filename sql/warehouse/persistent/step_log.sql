-- Every build of a derived table.
-- Grain: one row per build and table.
-- Public: Warehouse
-- Columns:
--   stage: The top-level directory of the table's SQL file.
--   step: The step that built it, named after its first table.
--   table_name: Name of the table or view.
--   finished_at: When the build ended, in UTC.
--   seconds: Duration of the step.
--   row_count: Rows in the table; NULL for a view.

CREATE TABLE step_log (
    stage VARCHAR NOT NULL,
    step VARCHAR NOT NULL,
    table_name VARCHAR NOT NULL,
    finished_at TIMESTAMP NOT NULL,
    seconds DOUBLE NOT NULL,
    row_count BIGINT
)
