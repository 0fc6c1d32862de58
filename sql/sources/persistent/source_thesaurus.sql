-- Thesaurus entries as loaded from each file, before merging into thesaurus.
-- Grain: one row per line of a file.
-- Columns:
--   line_number: Line of the entry in its file.
--   label: The name or term to replace.
--   replace_by: Its replacement; NULL if it is to be ignored.

CREATE TABLE source_thesaurus (
    source_id BIGINT, line_number BIGINT, label VARCHAR, replace_by VARCHAR
)
