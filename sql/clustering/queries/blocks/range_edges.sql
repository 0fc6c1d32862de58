-- The edges of consecutive blocks, with node indices relative to `first_index`, in stored order.
-- Parameters: first_index, last_index.
-- Inputs: block_edges.

SELECT
    source - getvariable('first_index') AS source,
    target - getvariable('first_index') AS target,
    weight
FROM block_edges
WHERE source BETWEEN getvariable('first_index') AND getvariable('last_index')
