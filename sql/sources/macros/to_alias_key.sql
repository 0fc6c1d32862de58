-- A stable negative hash of a non-integer identifier. It has at most 15 digits, which spreadsheets
-- and JavaScript represent exactly.

CREATE OR REPLACE TEMP MACRO to_alias_key(scheme, identifier) AS
-1 - (hash_text(scheme || ':' || identifier) % 999999999999999)::BIGINT
