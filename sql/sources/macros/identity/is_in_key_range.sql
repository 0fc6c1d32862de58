-- Whether a record with `explicit_id` can belong to a range of record_partitions. This lets a scan
-- skip the row groups of other ranges.

CREATE OR REPLACE TEMP MACRO is_in_key_range(explicit_id, first_key, last_key) AS
explicit_id BETWEEN first_key AND last_key OR explicit_id < 0 OR explicit_id IS NULL
