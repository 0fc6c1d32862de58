-- The nodes of the graph to split. A node's weight is its weighted degree over the square root of
-- the total, which makes CPM equal to modularity. With equal weights, CPM would detach peripheral
-- papers before it divided the core.
-- Input relations: split_papers, split_links.

WITH endpoints AS (
    SELECT unnest([source, target]) AS node_index, weight FROM split_links
),

degrees AS (
    SELECT
        node_index,
        exact_sum(weight) / sqrt((SELECT 2 * exact_sum(split_links.weight) FROM split_links))
            AS weight
    FROM endpoints
    GROUP BY node_index
)

SELECT
    split_papers.node_index AS node_id,
    coalesce(degrees.weight, 0) AS node_weight,
    count(*) AS paper_count,
    split_papers.node_index AS initial_cluster_id
FROM split_papers
LEFT JOIN degrees ON split_papers.node_index = degrees.node_index
GROUP BY split_papers.node_index, degrees.weight
ORDER BY split_papers.node_index
