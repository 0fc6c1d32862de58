-- The size of each model's graph.
-- Grain: one row per model.
-- Columns:
--   pair_count: Number of pairs; 0 for a custom classification.
--   extended_count: Number of nodes that are outside the corpus.
--   total_weight: Sum of the weights.

WITH stored_totals AS (
    SELECT model, count(*) AS pair_count, sum((weight * 1e9)::HUGEINT) / 1e9 AS total_weight
    FROM stored_edges
    GROUP BY model
)

SELECT
    models.model,
    coalesce(stored_totals.pair_count, model_weights.pair_count, 0) AS pair_count,
    CASE
        WHEN model_weights.uses_extended THEN (SELECT count(*) FROM extended_works) ELSE 0
    END AS extended_count,
    coalesce(
        stored_totals.total_weight,
        model_weights.citation_factor * model_weights.citation_total
        + model_weights.text_factor * model_weights.text_total
    ) AS total_weight
FROM models
LEFT JOIN model_weights ON models.model = model_weights.model
LEFT JOIN stored_totals ON models.model = stored_totals.model
ORDER BY models.position
