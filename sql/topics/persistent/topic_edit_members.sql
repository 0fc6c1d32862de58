-- The papers that the topics of each edit had when it was made.
-- Grain: one row per edit and paper.
-- Columns:
--   part_number: The part of a split that has the paper, from 1; 1 for other edits.

CREATE TABLE topic_edit_members (
    edit_id INTEGER NOT NULL,
    part_number INTEGER NOT NULL,
    doc_id BIGINT NOT NULL,
    title_key UBIGINT
)
