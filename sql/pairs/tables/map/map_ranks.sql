-- The ranked text neighbors of the loaded papers, for the topic map.
-- Grain: one row per paper and neighbor.
-- Partitions: pair_partitions
-- Columns:
--   text_rank: 1 for the nearest neighbor.

SELECT doc_id, neighbor_id, score, text_rank
FROM rank_text_neighbors('map_papers', 'map_extended_works', 'map_neighbors')
