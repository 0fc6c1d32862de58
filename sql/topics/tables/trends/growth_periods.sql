-- The two periods that growth compares: the last complete years, and the same number of years
-- before them. They are the longest pair, of up to five years each, in which both have at least 20
-- papers and neither has more than five times the papers of the other.
-- Grain: one row; none if no pair is comparable.
-- Public: Trends

SELECT * EXCLUDE (is_comparable) -- noqa: AM04
FROM candidate_periods
WHERE is_comparable
ORDER BY earlier_from
LIMIT 1
