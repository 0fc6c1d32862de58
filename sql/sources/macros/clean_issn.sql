-- The ISSN in `raw_value` as 1234-567X, or NULL. Restores leading zeros that a spreadsheet removed.

CREATE OR REPLACE TEMP MACRO clean_issn(raw_value) AS
CASE
    WHEN regexp_full_match(trim(raw_value), '\d{5,7}')
        THEN format('{}-{}', lpad(trim(raw_value), 8, '0')[:4], right(trim(raw_value), 4))
    ELSE nullif(
        regexp_replace(
            regexp_extract(upper(raw_value), '\b\d{4}[\pP\pZ]*\d{3}[\dX]\b'), '^(\d{4})\D*', '\1-'
        ),
        ''
    )
END
