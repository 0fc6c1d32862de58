-- The topic map's edges between loaded papers.
-- Grain: one row per pair.
-- Stored as: view
-- Public: Topics
-- Columns:
--   weight: Relatedness of the pair in the map's model.
--   citation_weight: The citation component of weight; NULL for a custom edge list.
--   text_weight: The text component of weight; NULL for a custom edge list.

SELECT source, target, weight, citation_weight, text_weight
FROM map_graph
WHERE
    source NOT IN (SELECT map_extended_works.doc_id FROM map_extended_works)
    AND target NOT IN (SELECT map_extended_works.doc_id FROM map_extended_works)
