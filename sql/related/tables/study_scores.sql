-- The study's related scores: loaded scores if they cover the corpus, otherwise local scores.
-- Grain: one row per paper and neighbor.
-- Stored as: view

SELECT doc_id, neighbor_id, score
FROM loaded_related_scores
WHERE (SELECT is_loaded FROM score_origin)
UNION ALL
SELECT doc_id, neighbor_id, score
FROM study_neighbors
UNION ALL
SELECT doc_id, neighbor_id, score
FROM map_neighbors
WHERE
    (SELECT is_shared FROM score_origin)
    AND doc_id IN (SELECT corpus_candidates.doc_id FROM corpus_candidates)
