-- The merges of one round. Each undersized cluster under twice the size of the smallest selects
-- the adjacent cluster of highest density: edge weight over the product of the sizes.
-- A merge is deferred if its destination also merges. Of two clusters that select each other, the
-- one with the higher id merges.
-- Parameters: min_size.
-- Inputs: merged_nodes, small_cluster_edges.

WITH sizes AS (
    SELECT cluster_id, greatest(sum(paper_count)::BIGINT, 1) AS size
    FROM merged_nodes
    GROUP BY cluster_id
),

candidates AS (
    SELECT
        edge.cluster_id,
        edge.neighbor_id AS destination_id,
        small_cluster.size,
        exact_sum(edge.weight) / (small_cluster.size * neighbor.size) AS density
    FROM small_cluster_edges AS edge
    INNER JOIN sizes AS small_cluster ON edge.cluster_id = small_cluster.cluster_id
    INNER JOIN sizes AS neighbor ON edge.neighbor_id = neighbor.cluster_id
    WHERE small_cluster.size < getvariable('min_size')
    GROUP BY edge.cluster_id, edge.neighbor_id, small_cluster.size, neighbor.size
),

best_merges AS (
    SELECT cluster_id, destination_id
    FROM candidates
    WHERE size < 2 * (SELECT min(all_candidates.size) FROM candidates AS all_candidates)
    QUALIFY
        row_number() OVER (PARTITION BY cluster_id ORDER BY density DESC, destination_id ASC) = 1
)

SELECT best_merges.cluster_id, best_merges.destination_id
FROM best_merges
LEFT JOIN best_merges AS next_merge ON best_merges.destination_id = next_merge.cluster_id
WHERE
    next_merge.destination_id IS NULL
    OR (
        next_merge.destination_id = best_merges.cluster_id
        AND best_merges.cluster_id > best_merges.destination_id
    )
