-- The title `raw_value` as plain text; NULL if it is empty or a placeholder.

CREATE OR REPLACE TEMP MACRO clean_title(raw_value) AS
[title FOR title IN [remove_markup(raw_value)] IF NOT is_placeholder_text(title)][1]
