-- Format 1 stored a preset for the demo, which now runs with the default settings.

DELETE FROM settings
WHERE name = 'preset' AND value = '"demo"';
