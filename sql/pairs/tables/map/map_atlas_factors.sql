-- The multiplier of each signal in map_atlas_pairs.
-- Grain: one row; none unless the map's model is atlas.

SELECT direct, coupling, cocitation, text, agreement
FROM compute_atlas_factors('map_atlas_pairs', 'map_papers')
