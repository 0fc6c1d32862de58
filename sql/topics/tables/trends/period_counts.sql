-- The papers of each topic in the two periods of growth_periods, and in all years before the recent
-- period.
-- Grain: one row per topic with a paper in either period.
-- Columns:
--   earlier_count: Number of the topic's papers in the earlier period.
--   recent_count: Number of the topic's papers in the recent period.
--   prior_count: Number of the topic's papers in or before the earlier period.

SELECT
    topic_id,
    coalesce(sum(paper_count) FILTER (WHERE year BETWEEN earlier_from AND earlier_to), 0)::BIGINT
        AS earlier_count,
    coalesce(sum(paper_count) FILTER (WHERE year >= recent_from), 0)::BIGINT AS recent_count,
    coalesce(sum(paper_count) FILTER (WHERE year <= earlier_to), 0)::BIGINT AS prior_count
FROM topic_years
INNER JOIN growth_periods ON topic_years.year <= growth_periods.recent_to
GROUP BY topic_id
HAVING earlier_count + recent_count > 0
