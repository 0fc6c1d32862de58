-- A name or a thesaurus label without regard to case, periods and commas.

CREATE OR REPLACE TEMP MACRO to_label_key(label) AS
trim(regexp_replace(replace(lower(label), '.', ''), '[\s,]+', ' ', 'g'))
