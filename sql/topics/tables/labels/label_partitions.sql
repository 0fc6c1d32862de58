-- The partitions of paper_phrases, which limit its memory use. Each has about 30,000 papers.
-- Grain: one row per partition.

SELECT partition_index, partition_count
FROM make_partitions((SELECT count(*) FROM label_sample), 30000)
