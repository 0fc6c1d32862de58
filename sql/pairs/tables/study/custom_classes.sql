-- The class of each corpus paper in the custom classifications.
-- Grain: one row per model and classified corpus paper.
-- Columns:
--   class: The paper's class, as spelled in the file.

SELECT model, doc_id, class
FROM resolve_custom_classes('corpus')
