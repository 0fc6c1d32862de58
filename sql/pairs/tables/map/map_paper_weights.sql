-- The per-paper inputs of map_pairs.
-- Grain: one row per paper.

SELECT doc_id, reference_weight, imputed_score
FROM compute_paper_weights('map_papers', 'map_neighbors')
