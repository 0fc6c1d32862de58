-- Field models imported from another warehouse with --field-models.
-- Grain: one row per model.
-- Columns:
--   model: title, abstract, keywords, mesh, journal, best or group.
--   source_warehouse: File name of the warehouse that the model was imported from.
--   is_synthetic: Whether the model was trained on synthetic papers.

CREATE TABLE imported_field_models (
    model VARCHAR NOT NULL,
    weights BLOB NOT NULL,
    source_warehouse VARCHAR NOT NULL,
    is_synthetic BOOLEAN NOT NULL
)
