-- The first number in a volume or page, without leading zeros: "S16" and "016-20" give "16".

CREATE OR REPLACE TEMP MACRO to_locator_key(raw_value) AS
nullif(regexp_extract(raw_value, '[1-9]\d*'), '')
