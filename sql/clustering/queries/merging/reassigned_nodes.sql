-- Each node's cluster after the weakly attached nodes of the topic map move. CPM's size penalty
-- leaves such nodes in small clusters that differ between seeds, or with unrelated small nodes.
-- A cluster under 1.25 × min_size papers is dissolved, unless half of its weight is internal.
-- Above level 1, every node under min_size papers also chooses its cluster again.
-- A node joins the remaining cluster with the highest weight / size^exponent. The exponent is 1.5
-- at level 1, so that the largest topics do not grow, and 0.5 above, to favor related clusters.
-- Parameters: edges_table, min_size, level.
-- Inputs: merged_nodes.

WITH sizes AS (
    SELECT cluster_id, sum(paper_count) AS size
    FROM merged_nodes
    GROUP BY cluster_id
),

candidate_nodes AS (
    SELECT
        merged_nodes.node_id,
        merged_nodes.cluster_id,
        getvariable('level') > 1 AND merged_nodes.paper_count < getvariable('min_size')
            AS is_small_node,
        sizes.size < 1.25 * getvariable('min_size') AS is_in_small_cluster
    FROM merged_nodes
    INNER JOIN sizes ON merged_nodes.cluster_id = sizes.cluster_id
    WHERE is_small_node OR is_in_small_cluster
),

endpoints AS (
    SELECT source AS node_id, target AS neighbor_id, weight
    FROM query_table(getvariable('edges_table'))
    UNION ALL
    SELECT target AS node_id, source AS neighbor_id, weight
    FROM query_table(getvariable('edges_table'))
),

links AS MATERIALIZED (
    SELECT
        candidate_nodes.*,
        neighbors.cluster_id AS destination_id,
        exact_sum(endpoints.weight) AS weight
    FROM candidate_nodes
    INNER JOIN endpoints ON candidate_nodes.node_id = endpoints.node_id
    INNER JOIN merged_nodes AS neighbors ON endpoints.neighbor_id = neighbors.node_id
    GROUP BY ALL
),

dissolved_clusters AS (
    SELECT cluster_id
    FROM links
    WHERE is_in_small_cluster
    GROUP BY cluster_id
    HAVING exact_sum(if(destination_id = cluster_id, weight, -weight)) < 0
),

moves AS (
    SELECT links.node_id, links.destination_id
    FROM links
    INNER JOIN sizes ON links.destination_id = sizes.cluster_id
    WHERE
        (
            links.is_small_node
            OR links.cluster_id IN (SELECT dissolved_clusters.cluster_id FROM dissolved_clusters)
        )
        AND links.weight > 0
        AND sizes.size >= getvariable('min_size')
        AND sizes.cluster_id NOT IN (SELECT dissolved_clusters.cluster_id FROM dissolved_clusters)
    QUALIFY row_number() OVER (
        PARTITION BY links.node_id
        ORDER BY
            links.weight / pow(sizes.size, if(getvariable('level') = 1, 1.5, 0.5)) DESC,
            links.destination_id ASC
    ) = 1
)

SELECT merged_nodes.node_id, coalesce(moves.destination_id, merged_nodes.cluster_id) AS cluster_id
FROM merged_nodes
LEFT JOIN moves ON merged_nodes.node_id = moves.node_id
