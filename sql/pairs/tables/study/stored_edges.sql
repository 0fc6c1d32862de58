-- The graphs whose weights a view cannot compute: atlas, degree-weighted models and custom edge
-- lists. A custom list is restricted to pairs of corpus papers, and its duplicate pairs are summed.
-- The view `edges` has all models.
-- Grain: one row per model and pair.
-- Columns:
--   weight: Relatedness of the pair in the model.

WITH factors AS (
    SELECT direct, coupling, cocitation, text, agreement
    FROM compute_atlas_factors('atlas_pairs', 'corpus')
),

links AS NOT MATERIALIZED (
    SELECT 'atlas' AS model, 'atlas' AS weighting, source, target, citation_weight, text_weight
    FROM mix_atlas_signals('atlas_pairs', 'factors')
    UNION ALL
    SELECT model, weighting, source, target, weight AS citation_weight, 0 AS text_weight
    FROM mixed_edges
    WHERE weighting = 'degree'
)

SELECT model, source, target, citation_weight + text_weight AS weight
FROM apply_degree_weighting('links')
UNION ALL
SELECT model, source, target, weight
FROM resolve_custom_edges('corpus')
WHERE model IN (
    SELECT models.model FROM models
    WHERE models.weighting = 'edges'
)
