-- The map's edges within one topic, summed between its units, which are indexed from 0.
-- Grain: one row per pair of linked units, including a unit with itself.
-- Input relations: split_papers.

SELECT
    least(source_paper.node_index, target_paper.node_index) AS source,
    greatest(source_paper.node_index, target_paper.node_index) AS target,
    exact_sum(map_edges.weight) AS weight
FROM map_edges
INNER JOIN split_papers AS source_paper ON map_edges.source = source_paper.doc_id
INNER JOIN split_papers AS target_paper ON map_edges.target = target_paper.doc_id
WHERE map_edges.weight > 0
GROUP BY ALL
