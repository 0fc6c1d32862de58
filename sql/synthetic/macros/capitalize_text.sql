-- `text` with its first character in upper case.

CREATE OR REPLACE TEMP MACRO capitalize_text(text) AS
upper(left(text, 1)) || substr(text, 2)
