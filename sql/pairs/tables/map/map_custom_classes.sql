-- The class of each paper in the map's model. Empty unless that is a custom classification.
-- Grain: one row per classified paper.
-- Columns:
--   class: The paper's class, as spelled in the file.

SELECT doc_id, class
FROM resolve_custom_classes('map_candidates')
WHERE model = getvariable('map_model')
