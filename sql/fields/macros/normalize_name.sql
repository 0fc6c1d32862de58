-- A title or journal name as normalized words separated by single spaces, for use as a key.

CREATE OR REPLACE TEMP MACRO normalize_name(raw_text) AS
trim(regexp_replace(normalize_words(raw_text), '  +', ' ', 'g'))
