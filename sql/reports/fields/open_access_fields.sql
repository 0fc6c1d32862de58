-- The open-access rate of all papers, then of each field, highest first. `cells` has the rates of
-- the 8 latest charted years that have one, with a NULL rate where the field has too few papers.

WITH rates AS (
    SELECT field, year, rate, low, high, base_count, paper_count, is_lower_bound
    FROM select_open_access_rates()
),

years AS (
    SELECT year
    FROM rates
    INNER JOIN get_charted_years() ON year BETWEEN first_year AND last_year
    WHERE field IS NULL
    ORDER BY year DESC
    LIMIT 8
),

year_cells AS (
    SELECT
        totals.field,
        list(
            { 'year': years.year, 'rate': yearly.rate, 'base_count': yearly.base_count }
            ORDER BY years.year
        ) AS cells
    FROM rates AS totals
    CROSS JOIN years
    LEFT JOIN rates AS yearly
        ON totals.field IS NOT DISTINCT FROM yearly.field AND years.year = yearly.year
    WHERE totals.year IS NULL
    GROUP BY totals.field
)

SELECT
    rates.field, rate, low, high, base_count, paper_count, is_lower_bound,
    coalesce(cells, []) AS cells
FROM rates
LEFT JOIN year_cells ON rates.field IS NOT DISTINCT FROM year_cells.field
WHERE year IS NULL
ORDER BY rates.field IS NOT NULL, rate DESC, rates.field ASC
