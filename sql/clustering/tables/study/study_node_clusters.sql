-- Leiden's result for the study, extended nodes included, before clusters are numbered by size.
-- Grain: one row per run, level and node.
-- Columns:
--   label: Names the node's cluster within the run and level.

CREATE TABLE study_node_clusters (
    run_id INTEGER,
    level TINYINT,
    node_id BIGINT,
    label INTEGER
)
