-- The most recent papers of each stable key, against which the next map's topics are matched.
-- Grain: one row per key and paper, for the keys of the current map and those that a custom label
-- or an edit refers to.

CREATE TABLE topic_key_members (
    topic_key VARCHAR NOT NULL,
    level INTEGER NOT NULL,
    doc_id BIGINT NOT NULL,
    title_key UBIGINT
)
