-- Each node's cluster in the runs of the topic map, including extended works.
-- Grain: one row per run, level and node.

CREATE TABLE map_node_clusters (
    run_id INTEGER,
    level TINYINT,
    node_id BIGINT,
    cluster_id INTEGER
)
