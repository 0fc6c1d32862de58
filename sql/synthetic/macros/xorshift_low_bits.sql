-- The low `bits` bits of `number`, with their upper half XORed into their lower half.
-- It is a permutation of the integers below 2^bits.

CREATE OR REPLACE TEMP MACRO xorshift_low_bits(number, bits) AS
xor(number & ((1::bigint << bits) - 1), (number & ((1::bigint << bits) - 1)) >> (bits // 2))
