-- The topics of every version of the map. Rebuilds only append to it.
-- Grain: one row per edition and topic.
-- Public: Trends
-- Columns:
--   edition: Version of the map, from 1. It increases whenever a paper's topic changes.
--   map_digest: Checksum of that version's memberships.
--   topic_id: The topic's id in that version.
--   label: The topic's automatic label in that version.

CREATE TABLE topic_history (
    edition INTEGER NOT NULL,
    map_digest VARCHAR NOT NULL,
    topic_id INTEGER NOT NULL,
    topic_key VARCHAR NOT NULL,
    level INTEGER NOT NULL,
    label VARCHAR NOT NULL,
    size BIGINT NOT NULL
)
