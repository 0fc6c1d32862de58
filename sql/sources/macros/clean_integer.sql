-- `raw_value` as an integer, or NULL. Accepts spreadsheet formats: "1,234,567", "1234567.0".

CREATE OR REPLACE TEMP MACRO clean_integer(raw_value) AS
CASE
    WHEN regexp_full_match(raw_value, '[\s\pZ'']*[-+]?\d{1,18}([.,]00?)?[\s\pZ]*')
        THEN regexp_extract(raw_value, '-?\d+')::BIGINT
    WHEN
        regexp_full_match(
            trim(raw_value), '[1-9]\d{0,2}(([,''’\pZ]\d{3}){1,5}|(\.\d{3}){2,5})([.,]00?)?'
        )
        THEN regexp_replace(trim(raw_value), '[.,]00?$|\D', '', 'g')::BIGINT
END
