-- Whether `key` is in the partition being built. hash() differs between DuckDB versions, so it
-- determines only the order of the work, never a stored value.

CREATE OR REPLACE TEMP MACRO is_in_partition(key) AS
getvariable('partition_count') = 1
OR hash(key) % getvariable('partition_count') = getvariable('partition_index')
