-- The most probable four-digit group of each loaded paper.
-- Grain: one row per paper with text and model.
-- Columns:
--   model: group, or group_content, which excludes the journal name.
--   field: The group's label, as in listed_groups.
--   probability: The model's probability of the group.

CREATE TABLE field_group_predictions (
    doc_id BIGINT NOT NULL,
    model VARCHAR NOT NULL,
    field VARCHAR NOT NULL,
    probability FLOAT NOT NULL
)
