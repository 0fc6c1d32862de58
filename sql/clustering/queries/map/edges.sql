-- The edges of the topic map's graph.

SELECT source, target, weight
FROM map_graph
