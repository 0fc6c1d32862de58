-- The partitions of map_atlas_neighbors.
-- Grain: one row per partition.

SELECT partition_index, partition_count
FROM make_atlas_partitions('map_atlas_shared_citations')
