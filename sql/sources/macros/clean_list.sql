-- `items` trimmed, without empty elements and missing-value markers; never NULL.

CREATE OR REPLACE TEMP MACRO clean_list(items) AS
coalesce([trim(item) FOR item IN items IF trim(item) NOT IN ('', 'NA', 'N/A', 'NULL')], [])
