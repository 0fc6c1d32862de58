-- The text labels of the map.
-- Grain: one row per view.

SELECT view, captions FROM list_map_captions()
ORDER BY view
