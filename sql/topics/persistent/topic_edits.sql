-- The user's merges, splits and exclusions. Each build applies them in the order of edit_id.
-- Grain: one row per edit.
-- Public: User edits
-- Columns:
--   edit_id: The edit's number; `curate reset E3` undoes edit 3.
--   action: `merge`, `split` or `exclude`.
--   level: The level of the edited topics.
--   topic_ids: The ids that the edited topics had before the edit, largest topic first.
--   topic_keys: Their stable keys.
--   labels: Their labels before the edit.
--   part_count: The number of topics that the edit makes of them.
--   paper_count: The number of papers that they had.
--   baseline_id: Checksum of the set of papers that the map had.

CREATE TABLE topic_edits (
    edit_id INTEGER NOT NULL,
    action VARCHAR NOT NULL,
    level INTEGER NOT NULL,
    topic_ids INTEGER[] NOT NULL,
    topic_keys VARCHAR[] NOT NULL,
    labels VARCHAR[] NOT NULL,
    part_count INTEGER NOT NULL,
    paper_count BIGINT NOT NULL,
    baseline_id UBIGINT NOT NULL
)
