-- `name` in lower case and without accents. strip_accents keeps letters that have no decomposition.

CREATE OR REPLACE TEMP MACRO fold_name(name) AS
CASE
    WHEN strlen(name) = length(name) THEN lower(name)
    ELSE translate(
        replace(replace(replace(strip_accents(lower(name)), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'),
        'øłđðı‐‑–’', 'olddi---'''
    )
END
