-- A permutation of the integers below 2^bits (`bits` <= 32), selected by `salt`.
-- Unlike hash(), it is the same in every DuckDB version, and it is much faster than md5().

CREATE OR REPLACE TEMP MACRO permute_integer(number, salt, bits) AS
xorshift_low_bits(
    xorshift_low_bits(
        (xor(number::bigint, salt) & ((1::bigint << bits) - 1)) * 1103515247, bits
    ) * 739982445,
    bits
)
