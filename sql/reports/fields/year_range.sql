-- The charted years, and the number of papers in them that have a field. One row.

SELECT
    first_year,
    last_year,
    coalesce(round(sum(fractional_count)), 0)::BIGINT AS paper_count
FROM get_charted_years()
LEFT JOIN field_years ON field_years.year BETWEEN first_year AND last_year
GROUP BY first_year, last_year
