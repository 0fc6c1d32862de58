-- The edges of the graph to split, sorted so that Leiden is deterministic.
-- Input relations: split_links.

SELECT source, target, weight
FROM split_links
WHERE source != target
ORDER BY source, target
