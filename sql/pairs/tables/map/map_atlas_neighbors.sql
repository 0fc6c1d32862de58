-- Each paper's strongest neighbors by coupling and by cocitation, for the topic map.
-- Grain: one row per signal (coupling, cocitation or agreement), pair and endpoint that selected
-- it.
-- Partitions: map_atlas_partitions

SELECT is_coupling, source, target, strength, agreement
FROM select_atlas_neighbors('map_atlas_shared_citations', 'map_ranks')
