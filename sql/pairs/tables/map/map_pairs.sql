-- The pairs of the topic map, over all loaded papers, with their citation and text components.
-- Grain: one row per pair.
-- Partitions: pair_partitions

SELECT
    source, target, is_direct, is_extended, citation_weight, text_weight, text_rank, is_imputed
FROM compute_pair_components(
    'map_paper_weights', 'map_extended_works', 'map_ranks', (SELECT top_k FROM map_model)
)
