-- The stable key of each topic. Unlike topic_id, it depends on the warehouse's previous maps.
-- Grain: one row per topic.
-- Columns:
--   edition: The current version in topic_history.

CREATE TABLE topic_keys (
    topic_id INTEGER NOT NULL,
    topic_key VARCHAR NOT NULL,
    edition INTEGER NOT NULL
)
