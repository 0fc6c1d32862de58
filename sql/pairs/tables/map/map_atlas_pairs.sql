-- The atlas pairs of the topic map, with their five signals.
-- Grain: one row per pair.
-- Partitions: pair_partitions

SELECT source, target, direct, coupling, cocitation, text, agreement
FROM collect_atlas_signals('map_pairs', 'map_atlas_neighbors')
WHERE (SELECT weighting = 'atlas' FROM map_model)
