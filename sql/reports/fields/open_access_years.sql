-- The open-access rate of all papers in each charted year.

SELECT year, rate, low, high, base_count, is_lower_bound
FROM select_open_access_rates()
INNER JOIN get_charted_years() ON year BETWEEN first_year AND last_year
WHERE field IS NULL
ORDER BY year
