-- A pseudorandom element of the list `items`. A `skew` above 1 makes the first ones more likely.

CREATE OR REPLACE TEMP MACRO draw_item(items, random_key, stream, skew := 1) AS
items[1 + draw_integer(len(items), random_key, stream, skew := skew)]
