-- Citations as loaded from each link file, before merging into citations.
-- Grain: one row per row of a file.
-- Columns:
--   citing: Key of the citing paper: its integer id, or a negative number for an alias.
--   cited: Key of the cited work.
--   cited_identifier: Its identifier as it appears in the file; NULL in a column of integers.

CREATE TABLE source_citations (
    source_id BIGINT, citing BIGINT, cited BIGINT, cited_identifier VARCHAR
)
