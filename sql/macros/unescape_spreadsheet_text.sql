-- The inverse of escape_spreadsheet_text. An apostrophe before any other text is kept.

CREATE OR REPLACE TEMP MACRO unescape_spreadsheet_text(field_value) AS
regexp_replace(field_value, '^''(''*[=+@\t\r-])', '\1')
