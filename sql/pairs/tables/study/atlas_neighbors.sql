-- Each paper's strongest neighbors by coupling and by cocitation, for the study.
-- Grain: one row per signal (coupling, cocitation or agreement), pair and endpoint that selected
-- it.
-- Partitions: atlas_partitions

SELECT is_coupling, source, target, strength, agreement
FROM select_atlas_neighbors('atlas_shared_citations', 'corpus_ranks')
