-- Partitions of about two million mentions, so that linking them needs bounded memory.
-- Grain: one row per partition.

SELECT partition_index, partition_count
FROM make_partitions((SELECT count(*) FROM author_mentions), 2000000)
