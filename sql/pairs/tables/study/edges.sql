-- Each model's weighted graph (Eq. 1 to 5). Extended models include works outside the corpus.
-- Grain: one row per model and pair, with source < target.
-- Stored as: view
-- Public: Study
-- Columns:
--   weight: Relatedness of the pair in the model.

SELECT model, source, target, weight
FROM mixed_edges
WHERE weighting = 'raw'
UNION ALL
SELECT model, source, target, weight
FROM stored_edges
