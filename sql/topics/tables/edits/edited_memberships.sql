-- map_memberships after the edits in topic_edits, without the excluded papers.
-- Grain: one row per level and paper.
-- Columns:
--   cluster: As in map_memberships; negative for a cluster that a merge or a split has made.

CREATE TABLE edited_memberships (
    level INTEGER NOT NULL,
    doc_id BIGINT NOT NULL,
    cluster INTEGER NOT NULL
)
