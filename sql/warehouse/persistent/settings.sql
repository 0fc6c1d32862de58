-- The settings that the user set; the others have their defaults. `status` shows all of them.
-- Grain: one row per overridden setting.
-- Columns:
--   name: Name of the setting.
--   value: Its value, as JSON.

CREATE TABLE settings (
    name VARCHAR NOT NULL,
    value VARCHAR NOT NULL
)
