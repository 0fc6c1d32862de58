-- The atlas pairs of the study, with their five signals.
-- Grain: one row per pair.
-- Partitions: pair_partitions

SELECT source, target, direct, coupling, cocitation, text, agreement
FROM collect_atlas_signals('pairs', 'atlas_neighbors')
WHERE 'atlas' IN (SELECT models.model FROM models)
