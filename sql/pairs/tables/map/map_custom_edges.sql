-- The positive edges of the map's model. Empty unless that is a custom edge list.
-- Grain: one row per pair.
-- Columns:
--   weight: The file's weight divided by the largest, since later sums have a fixed precision.

SELECT edge.source, edge.target, edge.weight / max(edge.weight) OVER () AS weight
FROM resolve_custom_edges('map_candidates') AS edge
WHERE edge.model = getvariable('map_model') AND edge.weight > 0
