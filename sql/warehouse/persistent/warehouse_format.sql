-- The format of this file. A release migrates an older format and rejects a newer one.
-- Grain: one row.
-- Public: Warehouse
-- Columns:
--   format_version: Version of the schema of the persistent tables.
--   release: The topicatlas release that created or last migrated the file.

CREATE TABLE warehouse_format (
    format_version INTEGER NOT NULL,
    release VARCHAR NOT NULL
)
