-- The trained models that classify papers: `best` and the fastText models of the stratified sample,
-- all from the random split, and the group model. A text kind that fewer than 20 papers have gets
-- no model.
-- Grain: one row per model.
-- Columns:
--   model: title, abstract, keywords, mesh, journal, best or group.

CREATE TABLE trained_field_models (
    model VARCHAR NOT NULL,
    weights BLOB NOT NULL
)
