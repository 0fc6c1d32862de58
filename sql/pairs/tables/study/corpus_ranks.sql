-- The text neighbors of the corpus papers, ranked within the corpus.
-- Grain: one row per paper and neighbor.
-- Partitions: pair_partitions
-- Columns:
--   text_rank: 1 for the nearest neighbor in the corpus; NULL for an extended work.

SELECT doc_id, neighbor_id, score, text_rank
FROM rank_text_neighbors('corpus', 'extended_works', 'study_scores')
