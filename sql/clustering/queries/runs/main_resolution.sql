-- The resolution of a model's main run at one level; NULL until that run is stored.
-- Parameters: resolutions_table, main_run_id, level.

SELECT max(resolution) AS resolution
FROM query_table(getvariable('resolutions_table'))
WHERE run_id = getvariable('main_run_id') AND level = getvariable('level')
