-- The term vectors of the study's neighbor search. Empty if the study uses loaded scores or
-- map_neighbors.

SELECT doc_id, term_id, weight
FROM paper_terms
WHERE
    doc_id IN (SELECT corpus_candidates.doc_id FROM corpus_candidates)
    AND NOT (SELECT is_loaded OR is_shared FROM score_origin)
