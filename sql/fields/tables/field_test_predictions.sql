-- Each model's field probabilities for the test papers, with the thresholds of field_predictions.
-- Grain: one row per split, sampling, model, paper and field.
-- Columns:
--   sampling: `random` or `stratified`; `all` for best and best_content; `group` for the group
--     models.
--   model: title, abstract, keywords, mesh, journal, best, best_content, group or group_content.
--   probability: The model's probability of the field.

CREATE TABLE field_test_predictions (
    split VARCHAR NOT NULL,
    sampling VARCHAR NOT NULL,
    model VARCHAR NOT NULL,
    doc_id BIGINT NOT NULL,
    field VARCHAR NOT NULL,
    probability FLOAT NOT NULL
)
