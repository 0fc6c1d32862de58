-- The serialized models.

SELECT model, weights FROM field_models
ORDER BY model
