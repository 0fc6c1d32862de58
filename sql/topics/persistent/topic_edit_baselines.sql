-- The papers that the map had when an edit was made. They distinguish papers that the user left
-- out of an edit from papers added since.
-- Grain: one row per distinct set of papers and paper.
-- Columns:
--   baseline_id: As in topic_edits.

CREATE TABLE topic_edit_baselines (
    baseline_id UBIGINT NOT NULL,
    doc_id BIGINT NOT NULL,
    title_key UBIGINT
)
