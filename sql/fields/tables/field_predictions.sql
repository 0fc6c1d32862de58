-- Each model's field probabilities for the loaded papers.
-- Grain: one row per paper, model and field with a probability of at least 0.5. For best and
-- best_content the minimum is 0.1, and the most probable field is always included.
-- Public: Fields of Research
-- Columns:
--   model: title, abstract, keywords, mesh, journal, best or best_content.
--   probability: The model's probability of the field.

CREATE TABLE field_predictions (
    doc_id BIGINT NOT NULL,
    model VARCHAR NOT NULL,
    field VARCHAR NOT NULL,
    probability FLOAT NOT NULL
)
