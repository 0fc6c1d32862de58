-- ERA journal lists as loaded from each file, before merging into era_journals.
-- Grain: one row per journal in a file.
-- Columns:
--   title: Name of the journal.

CREATE TABLE source_journals (
    source_id BIGINT,
    era_id BIGINT,
    title VARCHAR,
    codes VARCHAR[],
    code_names VARCHAR[],
    issns VARCHAR[]
)
