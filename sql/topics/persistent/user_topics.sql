-- The user's label and visibility overrides, by stable key. Rebuilds do not change it.
-- Grain: one row per topic that the user has labelled or hidden.
-- Public: User edits
-- Columns:
--   label: The custom label; NULL to use the automatic label.
--   is_hidden: True if reports omit the topic and its descendants.

CREATE TABLE user_topics (
    topic_key VARCHAR PRIMARY KEY,
    label VARCHAR,
    is_hidden BOOLEAN NOT NULL
)
