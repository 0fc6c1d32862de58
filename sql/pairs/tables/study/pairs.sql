-- Every pair that a model of the study uses, with its citation and text components. The view
-- `edges` combines them.
-- Grain: one row per pair.
-- Partitions: pair_partitions

SELECT
    source, target, is_direct, is_extended, citation_weight, text_weight, text_rank, is_imputed
FROM compute_pair_components(
    'corpus_paper_weights', 'extended_works', 'corpus_ranks', (SELECT max(top_k) FROM models)
)
