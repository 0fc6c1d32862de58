-- The partitions of the loaded papers for the nearest-neighbor search.

SELECT partition_index, partition_count FROM text_partitions
ORDER BY partition_index
