-- The factors of citation and text relatedness in the topic map. Atlas uses map_atlas_factors
-- instead.
-- Grain: one row.
-- Columns:
--   weighting: `raw`, `degree` or `atlas`.
--   uses_direct: True if the model uses citations between loaded papers.
--   citation_factor: Multiplier of citation_weight.
--   text_factor: Multiplier of text_weight.

SELECT model, weighting, uses_direct, top_k, citation_factor, text_factor
FROM compute_model_factors('map_pairs', 'map_model')
