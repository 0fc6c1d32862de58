-- The range of years in the fields report's charts: at most 50, without the earliest 0.5% of the
-- papers and without isolated late years. One row; NULL if no reported paper has a year.

CREATE OR REPLACE TEMP MACRO get_charted_years() AS TABLE (
    WITH years AS (
        SELECT
            year,
            sum(paper_count) OVER (ORDER BY year) / sum(paper_count) OVER () AS cumulative_fraction
        FROM field_open_access
        WHERE field IS NULL AND year IS NOT NULL
    ),

    quantiles AS (
        SELECT
            min(year) FILTER (WHERE cumulative_fraction > 0.005) AS low_year,
            min(year) FILTER (WHERE cumulative_fraction >= 0.995) AS high_year
        FROM years
    )

    SELECT max(year) AS last_year, greatest(min(low_year), last_year - 49) AS first_year
    FROM years
    INNER JOIN quantiles ON years.year <= quantiles.high_year + 2
)
