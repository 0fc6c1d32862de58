-- The partitions of the pair tables, sized to limit memory use.
-- Grain: one row per partition.

SELECT partition_index, partition_count
FROM make_partitions(
    (SELECT count(*) FROM citations) + 40 * (SELECT count(*) FROM documents), 30000000
)
