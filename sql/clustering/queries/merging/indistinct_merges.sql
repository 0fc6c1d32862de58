-- The merges of one round, as pending_merges: pairs of clusters that are linked with each other at
-- 40% or more of the density within them. A split of unstructured papers gives about 50%, and
-- neighboring topics of real corpora rarely over 35%. Each cluster merges with its best match, if
-- that is mutual.
-- Parameters: edges_table.
-- Inputs: merged_nodes.

WITH sizes AS (
    SELECT cluster_id, sum(paper_count) AS size
    FROM merged_nodes
    GROUP BY cluster_id
),

weights AS (
    SELECT
        least(source_node.cluster_id, target_node.cluster_id) AS low_id,
        greatest(source_node.cluster_id, target_node.cluster_id) AS high_id,
        exact_sum(edges.weight) AS weight
    FROM query_table(getvariable('edges_table')) AS edges
    INNER JOIN merged_nodes AS source_node ON edges.source = source_node.node_id
    INNER JOIN merged_nodes AS target_node ON edges.target = target_node.node_id
    GROUP BY low_id, high_id
),

clusters AS (
    SELECT cluster_id, size, size * (size - 1) / 2 AS pair_count, weights.weight
    FROM sizes
    INNER JOIN weights ON sizes.cluster_id = weights.low_id AND weights.low_id = weights.high_id
),

candidates AS (
    SELECT
        low_id,
        high_id,
        weights.weight / (low.size * high.size)
        / ((low.weight + high.weight) / (low.pair_count + high.pair_count)) AS density_ratio
    FROM weights
    INNER JOIN clusters AS low ON weights.low_id = low.cluster_id
    INNER JOIN clusters AS high ON weights.high_id = high.cluster_id
    WHERE low_id != high_id AND density_ratio >= 0.4
),

best_pairs AS (
    SELECT low_id, high_id
    FROM candidates
    CROSS JOIN unnest([low_id, high_id]) AS endpoints (cluster_id)
    QUALIFY row_number() OVER (
        PARTITION BY endpoints.cluster_id ORDER BY density_ratio DESC, low_id ASC, high_id ASC
    ) = 1
)

SELECT high_id AS cluster_id, low_id AS destination_id
FROM best_pairs
GROUP BY low_id, high_id
HAVING count(*) = 2
