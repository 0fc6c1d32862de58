-- The data of each topic's chart of its share of papers by year.
-- Grain: one row per topic that has a paper in the charted years.
-- All charts span the same years: at most 60, without the oldest and newest 0.2% of papers. A year
-- with under ten papers is omitted, because its shares are noise. Years after the recent growth
-- period are incomplete. A bar is [year, height], with the height in percent of the peak share.

CREATE OR REPLACE TEMP MACRO list_year_charts() AS TABLE
    WITH year_totals AS (
        SELECT
            year,
            sum(paper_count) AS total_count,
            sum(total_count) OVER (ORDER BY year) / sum(total_count) OVER () AS cumulative_fraction
        FROM topic_years
        INNER JOIN topic_tree ON topic_years.topic_id = topic_tree.topic_id
        WHERE topic_tree.level = 1
        GROUP BY year
        HAVING total_count >= 10
    ),

    year_range AS (
        SELECT
            min(year) FILTER (WHERE cumulative_fraction >= 0.998) AS last_year,
            greatest(min(year) FILTER (WHERE cumulative_fraction > 0.002), last_year - 59)
                AS first_year,
            coalesce((SELECT recent_to FROM growth_periods), last_year) AS last_complete_year
        FROM year_totals
    ),

    bars AS (
        SELECT
            topic_years.*,
            year_range.*,
            [year, ceil(100 * (share / max(share) OVER (PARTITION BY topic_id)))::INTEGER] AS bar
        FROM topic_years
        INNER JOIN year_range ON topic_years.year BETWEEN first_year AND last_year
        WHERE last_year > first_year AND year IN (SELECT year_totals.year FROM year_totals)
    )

    SELECT
        topic_id,
        first_year,
        last_year,
        max(share) AS peak_share,
        first(year ORDER BY share DESC, year ASC) AS peak_year,
        first(paper_count ORDER BY share DESC, year ASC) AS peak_count,
        coalesce(list(bar ORDER BY year) FILTER (WHERE year <= last_complete_year), [])
            AS complete_years,
        coalesce(list(bar ORDER BY year) FILTER (WHERE year > last_complete_year), [])
            AS incomplete_years
    FROM bars
    GROUP BY topic_id, first_year, last_year
