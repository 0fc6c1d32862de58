-- The shared references and shared citing papers that atlas uses in the topic map. Empty unless the
-- map's model is atlas.
-- Grain: one row per shared citation and paper.
-- Partitions: pair_partitions

SELECT is_coupling, shared_id, doc_id, scaled_factor
FROM find_shared_citations('map_papers')
WHERE (SELECT weighting = 'atlas' FROM map_model)
