-- The circle of each topic on the map, which is 1000 units wide and 640 high.
-- Grain: one row per topic. Circles of one level never overlap.
-- Public: Topics
-- Columns:
--   x: Distance of the center from the left edge.
--   y: Distance of the center from the top edge.
--   radius: Radius of the circle, whose area is proportional to the topic's size.

CREATE TABLE topic_positions (
    topic_id INTEGER NOT NULL,
    x DOUBLE NOT NULL,
    y DOUBLE NOT NULL,
    radius DOUBLE NOT NULL
)
