-- The text labels of the map. This page cannot zoom, so it omits the close view.
-- Grain: one row per view.

SELECT view, captions FROM list_map_captions()
WHERE view != 'close'
ORDER BY view
