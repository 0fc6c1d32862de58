-- The model of the map. A ready classification is not clustered.
-- Grain: one row.

SELECT model, weighting = 'clusters' AS is_classification
FROM map_model
