-- The study's runs at one level: the main runs or, unless `is_main`, the others, which stop at
-- level 2. The descending order of size balances the load on the workers.
-- Parameters: level, is_main.

SELECT
    runs.run_id, runs.main_run_id, runs.model, runs.seed, runs.is_held_out,
    model_graphs.pair_count,
    study_targets.level, study_targets.target_kind, study_targets.min_size,
    study_targets.target_value,
    models.merges_small
FROM runs
INNER JOIN models ON runs.model = models.model
INNER JOIN model_graphs ON runs.model = model_graphs.model
INNER JOIN study_targets ON study_targets.level = getvariable('level')
WHERE
    runs.is_leiden
    AND runs.is_main = getvariable('is_main')
    AND (runs.is_main OR study_targets.level <= 2)
ORDER BY model_graphs.pair_count DESC, runs.run_id ASC
