-- The pairs of periods that growth could compare: the last complete years, and the same number of
-- years before them.
-- Grain: one row per period length, up to five years or half of the years since the first 1% of
-- papers, for which both periods have at least 20 papers.
-- Parameters: last_complete_year.
-- Columns:
--   is_comparable: False if one period has more than five times the papers of the other. The
--     smaller one is then a different sample of the literature, such as late-indexed papers.

WITH year_range AS (
    SELECT
        min(year) FILTER (WHERE cumulative_fraction >= 0.01) AS first_year,
        coalesce(
            getvariable('last_complete_year')::INTEGER,
            arg_max(year - is_incomplete::INTEGER, year) FILTER (WHERE NOT is_outlier)
        ) AS last_year
    FROM map_years
),

periods AS (
    SELECT
        last_year AS recent_to,
        recent_to + 1 - lengths.year_count AS recent_from,
        recent_from - 1 AS earlier_to,
        recent_from - lengths.year_count AS earlier_from
    FROM year_range
    INNER JOIN generate_series(1, 5) AS lengths (year_count)
        ON 2 * lengths.year_count <= last_year - first_year + 1
)

SELECT
    earlier_from::INTEGER AS earlier_from,
    earlier_to::INTEGER AS earlier_to,
    recent_from::INTEGER AS recent_from,
    recent_to,
    sum(paper_count) FILTER (WHERE year BETWEEN earlier_from AND earlier_to)::BIGINT
        AS earlier_total,
    sum(paper_count) FILTER (WHERE year BETWEEN recent_from AND recent_to)::BIGINT AS recent_total,
    coalesce(sum(paper_count) FILTER (WHERE year > recent_to), 0)::BIGINT AS later_total,
    greatest(earlier_total, recent_total) <= 5 * least(earlier_total, recent_total) AS is_comparable
FROM periods
CROSS JOIN map_years
GROUP BY earlier_from, earlier_to, recent_from, recent_to
HAVING earlier_total >= 20 AND recent_total >= 20
