-- The models that classify papers, whether trained or imported.
-- Grain: one row per model.
-- Stored as: view
-- Columns:
--   model: title, abstract, keywords, mesh, journal, best or group.

SELECT model, weights FROM trained_field_models
UNION ALL
SELECT model, weights FROM imported_field_models
WHERE (SELECT origin FROM field_readiness) = 'borrowed'
