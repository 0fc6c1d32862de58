-- One row per partition of about `rows_per_partition` rows; at least one.

CREATE OR REPLACE TEMP MACRO make_partitions(row_count, rows_per_partition) AS TABLE (
    WITH partitioning AS (
        SELECT greatest(1, ceil(row_count / rows_per_partition))::UBIGINT AS partition_count
    )

    SELECT unnest(range(partition_count::BIGINT))::UBIGINT AS partition_index, partition_count
    FROM partitioning
)
