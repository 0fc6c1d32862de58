-- nref of Eq. 1: the number of distinct references of a paper, inside or outside the corpus.
-- Grain: one row per citing paper.
-- Columns:
--   reference_count: Number of distinct works that the paper cites.

SELECT citing AS doc_id, count(*)::INTEGER AS reference_count
FROM citations
GROUP BY citing
