-- The extra text weight of weakly linked papers in an atlas map. Unlike the study, the map includes
-- papers with few or no references. Without a boost they would form small topics with no common
-- subject.
-- Grain: one row per linked paper; none unless the map's model is atlas.
-- Columns:
--   boost: An edge's text weight is multiplied by 1 plus the boosts of both endpoints.

WITH endpoints AS (
    SELECT unnest([source, target]) AS doc_id, citation_weight, text_weight
    FROM mix_atlas_signals('map_atlas_pairs', 'map_atlas_factors')
)

SELECT doc_id, compute_text_boost(citation_weight, text_weight) AS boost
FROM endpoints
GROUP BY doc_id
