-- Whether `run_id` is in the row of run_partitions that the runner is building.
-- Parameters: first_run, last_run.

CREATE OR REPLACE TEMP MACRO is_in_run_partition(run_id) AS
run_id BETWEEN getvariable('first_run') AND getvariable('last_run')
