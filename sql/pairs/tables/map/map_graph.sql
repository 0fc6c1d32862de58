-- The graph that is clustered for the topic map, including any extended works.
-- Grain: one row per pair.
-- Columns:
--   weight: Relatedness of the pair in the map's model.
--   citation_weight: The citation component of weight; NULL for a custom edge list.
--   text_weight: The text component of weight; NULL for a custom edge list.

WITH links AS NOT MATERIALIZED (
    SELECT
        'atlas' AS model, 'atlas' AS weighting, mixed.source, mixed.target, mixed.citation_weight,
        apply_text_boosts(mixed.text_weight, source_boosts.boost, target_boosts.boost)
            AS text_weight
    FROM mix_atlas_signals('map_atlas_pairs', 'map_atlas_factors') AS mixed
    INNER JOIN map_text_boosts AS source_boosts ON mixed.source = source_boosts.doc_id
    INNER JOIN map_text_boosts AS target_boosts ON mixed.target = target_boosts.doc_id
    UNION ALL
    SELECT
        map_weights.model, map_weights.weighting, map_pairs.source, map_pairs.target,
        map_weights.citation_factor * map_pairs.citation_weight AS citation_weight,
        map_weights.text_factor * map_pairs.text_weight AS text_weight
    FROM map_pairs
    CROSS JOIN map_weights
    WHERE
        map_weights.weighting != 'atlas'
        AND (map_weights.uses_direct OR map_pairs.text_rank <= map_weights.top_k)
)

SELECT source, target, citation_weight + text_weight AS weight, citation_weight, text_weight
FROM apply_degree_weighting('links')
WHERE (SELECT custom_kind IS DISTINCT FROM 'edges' FROM map_model)
UNION ALL
SELECT source, target, weight, NULL AS citation_weight, NULL AS text_weight
FROM map_custom_edges
