-- The topics whose recent papers are a burst that has ended, such as the result of a search of one
-- year. One year has over 80% of them, and the topic's share of all later papers is under half of
-- that year's. At that year's share, the later papers must include ten of the topic's.
-- Grain: one row per topic.

WITH peak_years AS (
    SELECT topic_years.topic_id, topic_years.year, topic_years.share
    FROM topic_years
    INNER JOIN growth_periods ON topic_years.year BETWEEN recent_from AND recent_to
    INNER JOIN period_counts ON topic_years.topic_id = period_counts.topic_id
    WHERE topic_years.paper_count > 0.8 * period_counts.recent_count
),

year_totals AS (
    SELECT topic_years.year, sum(topic_years.paper_count) AS paper_count
    FROM topic_years
    INNER JOIN topic_tree ON topic_years.topic_id = topic_tree.topic_id
    WHERE topic_tree.level = 1
    GROUP BY topic_years.year
)

SELECT peak_years.topic_id
FROM peak_years
INNER JOIN year_totals ON peak_years.year < year_totals.year
LEFT JOIN topic_years
    ON peak_years.topic_id = topic_years.topic_id AND year_totals.year = topic_years.year
GROUP BY peak_years.topic_id, peak_years.share
HAVING
    peak_years.share * sum(year_totals.paper_count)
    >= greatest(10, 2 * sum(topic_years.paper_count) + 1)
