-- The baseline for comparisons: DC+RA, the best model in Boyack & Klavans (2020), or else the first
-- of their models that is not skipped.
-- Grain: one row; none if all of those models are skipped.
-- Columns:
--   run_id: The model's main run.
--   label: The model's display name.

SELECT model, label, position AS run_id
FROM models
WHERE is_paper AND model NOT IN (SELECT skipped_models.model FROM skipped_models)
ORDER BY model = 'dc_ra' DESC, position ASC
LIMIT 1
