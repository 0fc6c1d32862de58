-- A cluster graph's edges, each divided by the geometric mean of its endpoints' weighted degrees
-- per unit of node weight. With raw weights, CPM groups densely linked topics into a few large
-- themes, and weakly linked topics with one another whatever their subjects.
-- Parameters: nodes_table, edges_table.

WITH endpoints AS (
    SELECT unnest([source, target]) AS node_id, weight
    FROM query_table(getvariable('edges_table'))
),

scales AS (
    SELECT
        nodes.node_id,
        sqrt(nodes.node_weight / nullif(exact_sum(endpoints.weight), 0)) AS scale
    FROM endpoints
    INNER JOIN query_table(getvariable('nodes_table')) AS nodes ON endpoints.node_id = nodes.node_id
    GROUP BY nodes.node_id, nodes.node_weight
)

SELECT edge.source, edge.target, edge.weight * source_scales.scale * target_scales.scale AS weight
FROM query_table(getvariable('edges_table')) AS edge
INNER JOIN scales AS source_scales ON edge.source = source_scales.node_id
INNER JOIN scales AS target_scales ON edge.target = target_scales.node_id
WHERE edge.weight > 0
