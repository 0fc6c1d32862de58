-- The segments of the stacked columns of papers per year: the 7 largest fields, then the remainder,
-- whose field is NULL. `style` is the index of the colour; `bottom` and `top` are paper counts.

WITH segments AS (
    SELECT
        year,
        least(ranks.position, 8) - 1 AS style,
        CASE WHEN ranks.position < 8 THEN field_years.field END AS field,
        exact_sum(fractional_count / 1000) * 1000 AS paper_count,
        exact_sum(paper_fraction) AS paper_fraction
    FROM field_years
    INNER JOIN count_field_papers() AS ranks ON field_years.field = ranks.field
    INNER JOIN get_charted_years() ON year BETWEEN first_year AND last_year
    GROUP BY ALL
)

SELECT
    year, style, field, paper_count, paper_fraction,
    sum(paper_count) OVER (PARTITION BY year ORDER BY style) AS top,
    top - paper_count AS bottom
FROM segments
ORDER BY style, year
