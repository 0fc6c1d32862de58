-- The models of the study: known_models without those in `skip_models`. The seven published models
-- are always listed, because metrics need their edges; skipped_models excludes them from
-- clustering.
-- Grain: one row per model.
-- Columns:
--   label: Name of the model in reports.
--   citation_source: `none`, `direct` (both papers in the corpus) or `extended`.
--   citation_share: The α of Eq. 4: the fraction of the total weight that comes from citations.
--   weighting: `raw` (Eq. 4), `degree` (divided by the geometric mean of the endpoints' weighted
--     degrees), `atlas`, or `edges` or `clusters` for a custom file.
--   merges_small: True if undersized clusters are merged into neighboring clusters.
--   is_paper: True for the seven models of Boyack & Klavans (2020).

SELECT
    position, model, label, citation_source, citation_share, top_k, weighting, merges_small,
    is_paper
FROM known_models
WHERE is_paper OR NOT list_contains(getvariable('skip_models')::VARCHAR[], model)
ORDER BY position
