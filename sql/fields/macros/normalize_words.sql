-- Text in lower case, without accents, and with a space in place of non-alphanumeric characters.
-- This also removes line breaks and fastText's prefix __label__.
-- Accents are stripped last, when most texts are ASCII and take the fast path of strip_accents.

CREATE OR REPLACE TEMP MACRO normalize_words(raw_text) AS
strip_accents(lower(regexp_replace(coalesce(raw_text, ''), '[^\pL\pM\pN ]+', ' ', 'g')))
