-- The ORCID iD in `raw_value` as 0000-0002-1825-009X, without a URL; NULL if there is none.

CREATE OR REPLACE TEMP MACRO clean_orcid(raw_value) AS
nullif(
    regexp_replace(
        regexp_extract(upper(raw_value), '(\d{4}[- ]?){3}\d{3}[\dX]'),
        '(\d{4})\D?(\d{4})\D?(\d{4})\D?',
        '\1-\2-\3-'
    ),
    ''
)
