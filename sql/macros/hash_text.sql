-- A 64-bit hash that, unlike hash(), is the same in every DuckDB version. It equals the built-in
-- md5_number_lower, which converts to a bit string and takes four times as long.

CREATE OR REPLACE TEMP MACRO hash_text(string) AS (md5_number(string) >> 64)::UBIGINT
