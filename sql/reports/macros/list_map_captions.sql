-- The text labels of the map.
-- Grain: one row per view (screen width).

CREATE OR REPLACE TEMP MACRO list_map_captions() AS TABLE
    SELECT view, list(map_captions ORDER BY topic_id) AS captions
    FROM map_captions
    GROUP BY view
