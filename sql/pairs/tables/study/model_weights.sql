-- The factors of citation and text relatedness in each model (Eq. 4, 5).
-- Grain: one row per model.
-- Public: Study
-- Columns:
--   weighting: The model's weighting, as in models.
--   uses_direct: True if the model uses citations between corpus papers.
--   uses_extended: True if the model uses citations of extended works.
--   pair_count: Number of pairs in the model.
--   citation_total: Sum of citation_weight over those pairs.
--   text_total: Sum of text_weight over those pairs.
--   text_scale: For a hybrid model, k = citation_total / text_total.
--   citation_factor: Multiplier of citation_weight: α.
--   text_factor: Multiplier of text_weight: (1 − α)·k.
--   equation_alpha: The α that gives the same mix in Eq. 5, where text is not scaled.
--   imputed_fraction: The fraction of text_total that is imputed.

SELECT
    model,
    weighting,
    uses_direct,
    uses_extended,
    top_k,
    pair_count,
    citation_total,
    text_total,
    text_scale,
    citation_factor, text_factor, equation_alpha, imputed_fraction
FROM compute_model_factors('pairs', 'models')
WHERE weighting IN ('raw', 'degree')
