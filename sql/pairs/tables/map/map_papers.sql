-- The papers to cluster for the topic map: map_candidates or, if the map's model is a custom file,
-- those that it covers.
-- Grain: one row per paper.

SELECT doc_id
FROM map_candidates
WHERE (
    SELECT weighting NOT IN ('edges', 'clusters') FROM known_models
    WHERE model = getvariable('map_model')
)
UNION
SELECT doc_id FROM map_custom_classes
UNION
SELECT unnest([source, target]) AS doc_id FROM map_custom_edges
