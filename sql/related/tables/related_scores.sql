-- Each paper's neighbors with raw scores. These are the loaded scores if they cover the
-- study's papers. Otherwise they are local: the study's for papers that pass its other filters, the
-- topic map's for the rest.
-- Grain: one row per paper and neighbor.
-- Stored as: view
-- Public: Papers

SELECT doc_id, neighbor_id, score
FROM study_scores
UNION ALL
SELECT doc_id, neighbor_id, score
FROM map_neighbors
WHERE
    NOT (SELECT is_loaded FROM score_origin)
    AND doc_id NOT IN (SELECT corpus_candidates.doc_id FROM corpus_candidates)
