-- The granularity at which each model is compared with the reference model. It is the lowest
-- level-1 granularity among the runs of models that reached their target, so that no score is
-- extrapolated. A coarser model, or a custom classification, uses its own granularity. With one
-- level, interpolation is impossible and the point is that of the reference model's main run.
-- Grain: one row per model, including `shuffled`.

WITH model_granularities AS (
    SELECT
        runs.model,
        bool_and(runs.is_leiden OR runs.model = 'shuffled') AS has_levels,
        bool_or(study_resolutions.is_reached AND runs.is_main) AS is_reached,
        min(run_levels.granularity) AS granularity
    FROM runs
    INNER JOIN run_levels ON runs.run_id = run_levels.run_id AND run_levels.level = 1
    LEFT JOIN study_resolutions
        ON runs.run_id = study_resolutions.run_id AND study_resolutions.level = 1
    GROUP BY runs.model
)

SELECT
    model,
    CASE
        WHEN NOT has_levels THEN granularity
        WHEN (SELECT count(*) = 1 FROM study_targets)
            THEN (
                SELECT run_levels.granularity
                FROM run_levels
                INNER JOIN reference_model ON run_levels.run_id = reference_model.run_id
                WHERE run_levels.level = 1
            )
        ELSE least(
            granularity,
            min(granularity) FILTER (
                WHERE is_reached OR model IN (SELECT reference_model.model FROM reference_model)
            ) OVER ()
        )
    END AS granularity
FROM model_granularities
