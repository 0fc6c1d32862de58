-- Each model's pairs weighted by Eq. 1 to 5, before degree weighting. The view `edges` has the
-- final weights.
-- Grain: one row per model and pair, with source < target.
-- Stored as: view
-- Columns:
--   weighting: The model's weighting, as in models.
--   weight: α·citation + (1 − α)·k·text.

SELECT
    model_weights.model,
    model_weights.weighting,
    pairs.source,
    pairs.target,
    model_weights.citation_factor * pairs.citation_weight
    + model_weights.text_factor * pairs.text_weight AS weight
FROM pairs
CROSS JOIN model_weights
WHERE
    (pairs.is_direct AND model_weights.uses_direct)
    OR (pairs.is_extended AND model_weights.uses_extended)
    OR pairs.text_rank <= model_weights.top_k
