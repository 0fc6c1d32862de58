-- A pseudorandom integer in [0, upper_bound). A `skew` above 1 makes low values more likely.

CREATE OR REPLACE TEMP MACRO draw_integer(upper_bound, random_key, stream, skew := 1) AS
floor(upper_bound * CASE skew
    WHEN 1 THEN draw_uniform(random_key, stream)
    ELSE pow(draw_uniform(random_key, stream), skew)
END)::bigint
