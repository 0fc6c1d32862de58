-- The letters and digits of `text`, in lower case and without accents. Spaces are removed first,
-- because that is faster than matching each one.

CREATE OR REPLACE TEMP MACRO to_match_key(text) AS
nullif(
    regexp_replace(replace(lower(strip_accents(text)), ' ', ''), '[^\pL\pN]+', '', 'g'), ''
)
