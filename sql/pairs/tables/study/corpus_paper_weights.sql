-- The per-paper inputs of pairs.
-- Grain: one row per paper.

SELECT doc_id, reference_weight, imputed_score
FROM compute_paper_weights('corpus', 'study_scores')
