-- An error message if the id `raw_value` looks corrupted by a spreadsheet ("1.23E+07", "#REF!");
-- otherwise NULL.

CREATE OR REPLACE TEMP MACRO describe_id_corruption(raw_value) AS
CASE
    WHEN typeof(raw_value) = 'BIGINT' THEN NULL
    WHEN
        regexp_full_match(
            trim(raw_value::VARCHAR), '\d([.,]\d+)?[eE]\+\d+|[1-9]\d{0,2}\.\d{3}|#\D\S*[!?]|#+'
        )
        THEN format(
            'the id "{}" looks rounded or corrupted by a spreadsheet; save ids as digits only',
            raw_value
        )
END
