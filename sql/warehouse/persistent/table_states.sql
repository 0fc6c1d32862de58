-- The build state of each table that topicatlas owns. It modifies no other table.
-- Grain: one row per table or view.
-- Columns:
--   table_name: Name of the table or view.
--   fingerprint: Digest of the code, settings and inputs that built it; NULL if it is persistent.
--   digest: Changes with its content; NULL while it is partly built.
--   completed_partitions: The partitions committed so far, while it is partly built.
--   schema_name: `main` or `internal`.
--   comment_digest: Digest of the table and column comments last written.

CREATE TABLE table_states (
    table_name VARCHAR NOT NULL,
    fingerprint VARCHAR,
    digest VARCHAR,
    completed_partitions VARCHAR[] NOT NULL DEFAULT [],
    schema_name VARCHAR,
    comment_digest VARCHAR
)
