-- The position of each paper in the circle of its level-1 topic. Linked papers are close together.
-- Grain: one row per paper with a topic; none if the setting page_papers is false.
-- Columns:
--   x: Offset to the right of the circle's center, as a fraction of its radius.
--   y: Offset below the center, likewise.

CREATE TABLE paper_positions (
    doc_id BIGINT NOT NULL,
    x DOUBLE NOT NULL,
    y DOUBLE NOT NULL
)
