-- The listed_journals of the warehouse that the field models were imported from.
-- Grain: one row per journal.
-- Columns:
--   name: Journal name, in lower case and without punctuation.
--   fields: Fields of the journal.
--   is_general: Whether the journal publishes across fields.

CREATE TABLE imported_journals (
    era_id BIGINT NOT NULL,
    name VARCHAR NOT NULL,
    issns VARCHAR[] NOT NULL,
    fields VARCHAR[] NOT NULL,
    is_general BOOLEAN NOT NULL
)
