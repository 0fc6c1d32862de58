-- The works that are variants of another.
-- Grain: one row per work_id of work_variants that is merged into another.
-- A work follows only its best link, so a vague reference cannot join two different works. A second
-- round joins the groups that the first one formed.
-- Columns:
--   cited: Key of the work that it is merged into.

CREATE TABLE work_merges (work_id BIGINT, cited BIGINT, rule VARCHAR)
