-- The result of each resolution search of the study.
-- Grain: one row per run and level.

CREATE TABLE study_resolutions (
    run_id INTEGER,
    level TINYINT,
    resolution DOUBLE,
    actual_value DOUBLE,
    is_reached BOOLEAN
)
