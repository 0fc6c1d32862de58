-- The number of related scores of each paper, including neighbors outside the corpus.
-- Grain: one row per paper with a related score.
-- Columns:
--   score_count: Number of neighbors.

SELECT doc_id, count(*)::INTEGER AS score_count
FROM study_scores
GROUP BY doc_id
