-- The result of each resolution search of the topic map.
-- Grain: one row per run and level.

CREATE TABLE map_resolutions (
    run_id INTEGER,
    level TINYINT,
    resolution DOUBLE,
    actual_value DOUBLE,
    is_reached BOOLEAN
)
