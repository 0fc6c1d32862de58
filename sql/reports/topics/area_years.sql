-- The stacked bars of papers per year, for the visible topics of the overview level.
-- Grain: one row per series, bottom first: the 12 largest topics, then one with a NULL topic_id for
-- the rest. None if there is only one year.
-- The chart spans at most 60 years, without the oldest 0.2% of papers. A bar is [year, bottom, top]
-- in papers. Years after `last_complete_year` are incomplete.

WITH groups AS (
    SELECT
        topics.topic_id,
        CASE WHEN row_number() OVER (ORDER BY topics.topic_id) <= 12 THEN topics.topic_id END
            AS series_id
    FROM topics
    INNER JOIN topic_levels ON topics.level = topic_levels.level
    WHERE topic_levels.is_overview AND NOT topics.is_hidden
),

counts AS (
    SELECT
        groups.series_id,
        year,
        sum(paper_count)::BIGINT AS series_count,
        sum(series_count) OVER (PARTITION BY year ORDER BY series_id ASC NULLS LAST)::BIGINT AS top,
        sum(series_count) OVER (ORDER BY year) / sum(series_count) OVER () AS cumulative_fraction
    FROM topic_years
    INNER JOIN groups ON topic_years.topic_id = groups.topic_id
    GROUP BY groups.series_id, year
),

year_range AS (
    SELECT
        min(year) FILTER (WHERE cumulative_fraction >= 0.998) AS last_year,
        greatest(min(year) FILTER (WHERE cumulative_fraction > 0.002), last_year - 59)
            AS first_year,
        coalesce((SELECT recent_to FROM growth_periods), last_year) AS last_complete_year,
        max(top) AS max_count
    FROM counts
)

SELECT
    counts.series_id AS topic_id,
    topics.label,
    topic_colours.colour,
    first_year, last_year, last_complete_year, max_count,
    list([year, top - series_count, top] ORDER BY year) AS bars
FROM counts
INNER JOIN year_range ON counts.year BETWEEN first_year AND last_year
LEFT JOIN topics ON counts.series_id = topics.topic_id
LEFT JOIN topic_colours ON counts.series_id = topic_colours.topic_id
WHERE last_year > first_year
GROUP BY ALL
ORDER BY counts.series_id ASC NULLS LAST
