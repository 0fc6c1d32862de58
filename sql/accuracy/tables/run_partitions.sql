-- Ranges of runs that are scored in one statement, each with about two million cluster assignments.
-- Grain: one row per range; at least one row.
-- Columns:
--   first_run: Lowest run_id of the range.
--   last_run: Highest run_id of the range.

WITH partitioned_runs AS (
    SELECT
        run_id,
        (row_number() OVER (ORDER BY run_id) * (SELECT count(*) FROM corpus)) // 2000000
            AS partition_index
    FROM runs
)

SELECT min(run_id) AS first_run, max(run_id) AS last_run
FROM partitioned_runs
GROUP BY partition_index
UNION ALL
SELECT 0 AS first_run, 0 AS last_run
WHERE NOT EXISTS (SELECT 1 FROM runs)
