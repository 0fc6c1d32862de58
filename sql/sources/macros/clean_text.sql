-- `raw_value` trimmed; NULL if it is empty or a missing-value marker such as "NA".

CREATE OR REPLACE TEMP MACRO clean_text(raw_value) AS
CASE
    WHEN strlen(raw_value) > 40 THEN trim(raw_value)
    WHEN trim(raw_value) NOT IN ('', '-', 'NA', 'N/A', 'n/a', '#N/A', 'NULL', 'null', 'NaN', 'nan')
        THEN trim(raw_value)
END
