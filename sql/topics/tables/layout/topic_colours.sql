-- The color of each topic at the overview level. Topics with the same color are far apart.
-- Grain: one row per topic of that level.
-- Columns:
--   colour: Palette index, from 0.

CREATE TABLE topic_colours (
    topic_id INTEGER NOT NULL,
    colour INTEGER NOT NULL
)
