-- The map's edges between exported papers.
-- Grain: one row per pair.
-- Input relations: paper_nodes.

SELECT source, target, weight
FROM map_edges
WHERE
    weight > 0
    AND source IN (SELECT paper_nodes.id FROM paper_nodes)
    AND target IN (SELECT paper_nodes.id FROM paper_nodes)
ORDER BY source, target
