-- `raw_value` (a number, or text with thousands separators or a decimal comma) as a finite DOUBLE,
-- or NULL. "1,234" is NULL, because its comma is ambiguous.

CREATE OR REPLACE TEMP MACRO clean_number(raw_value) AS
CASE
    WHEN isfinite(try_cast(raw_value AS DOUBLE)) THEN try_cast(raw_value AS DOUBLE)
    WHEN regexp_full_match(trim(raw_value::VARCHAR), '-?[1-9]\d{0,2},\d{3}') THEN NULL
    WHEN regexp_full_match(trim(raw_value::VARCHAR), '-?[1-9]\d{0,2}([,''’\pZ]\d{3})+(\.\d+)?')
        THEN regexp_replace(raw_value::VARCHAR, '[,''’\pZ]', '', 'g')::DOUBLE
    WHEN
        regexp_full_match(trim(raw_value::VARCHAR), '-?\d{1,15}([.\pZ]\d{3})*,\d+([eE][-+]?\d\d?)?')
        THEN replace(regexp_replace(raw_value::VARCHAR, '[.\pZ]', '', 'g'), ',', '.')::DOUBLE
END
