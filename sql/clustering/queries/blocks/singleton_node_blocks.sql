-- Each node's current block. A NULL initial cluster means a singleton.
-- Inputs: node_blocks.

SELECT node_id, block_id, NULL::INTEGER AS initial_cluster_id
FROM node_blocks
