-- `name` in lower case, without accents, apostrophes and full stops, and with one space for each
-- run of other punctuation.

CREATE OR REPLACE TEMP MACRO to_entity_key(name) AS
trim(
    regexp_replace(
        replace(replace(replace(strip_accents(lower(name)), '''', ''), '’', ''), '.', ''),
        '[^\pL\pN]+', ' ', 'g'
    )
)
