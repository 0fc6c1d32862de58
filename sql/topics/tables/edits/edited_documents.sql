-- The papers that each edit applies to in the current map.
-- Grain: one row per edit and paper.
-- Columns:
--   is_excluded: True if the edit excludes the paper.

CREATE TABLE edited_documents (
    edit_id INTEGER NOT NULL,
    doc_id BIGINT NOT NULL,
    is_excluded BOOLEAN NOT NULL
)
