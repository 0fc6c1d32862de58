-- The partitions of atlas_neighbors.
-- Grain: one row per partition.

SELECT partition_index, partition_count
FROM make_atlas_partitions('atlas_shared_citations')
