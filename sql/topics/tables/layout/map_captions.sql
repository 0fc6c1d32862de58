-- The labels of the static map, which do not overlap, for each screen width.
-- Grain: one row per view and topic whose label fits.
-- Columns:
--   view: `phone` or `wide`.
--   x: Centre of the text, from the left.
--   y: Centre of the text, from the top.
--   font_size: Font size in map units.
--   is_bold: True for the label of a topic at the overview level.
--   lines: The wrapped lines of the label.
--   leader_line: x1, y1, x2 and y2 of a line from the circle to a label outside it; else NULL.

CREATE TABLE map_captions (
    view VARCHAR NOT NULL,
    topic_id INTEGER NOT NULL,
    x DOUBLE NOT NULL,
    y DOUBLE NOT NULL,
    font_size DOUBLE NOT NULL,
    is_bold BOOLEAN NOT NULL,
    lines VARCHAR[] NOT NULL,
    leader_line DOUBLE[]
)
