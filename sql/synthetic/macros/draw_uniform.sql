-- A pseudorandom number in [0, 1), determined by a 32-bit `random_key` and a `stream` (1, 2, …).
-- Different streams give different numbers for the same key.

CREATE OR REPLACE TEMP MACRO draw_uniform(random_key, stream) AS
permute_integer(random_key + stream * 2654435761, 0, 32) / 4294967296
