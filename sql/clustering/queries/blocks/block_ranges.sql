-- Each block's inclusive range of node indices.
-- Inputs: block_nodes.

SELECT min(node_index) AS first_index, max(node_index) AS last_index
FROM block_nodes
GROUP BY block_id
ORDER BY block_id
