-- The broad_journals of the warehouse that the field models were imported from.
-- Grain: one row per journal.

CREATE TABLE imported_broad_journals (
    era_id BIGINT NOT NULL
)
