-- A pseudorandom integer in [range_start, range_start + range_size) other than `excluded_value`,
-- unless the range contains only that value. Uses stream 2 of `random_key`.

CREATE OR REPLACE TEMP MACRO draw_other_integer(
    excluded_value, range_start, range_size, random_key
) AS
range_start
+ (excluded_value - range_start + 1 + draw_integer(range_size - 1, random_key, 2)) % range_size
