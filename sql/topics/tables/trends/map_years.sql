-- The number of assigned papers in each publication year.
-- Grain: one row per year with a paper.
-- Columns:
--   is_incomplete: True if the year has under 90% of the papers of the preceding year.
--   is_outlier: True for a future or mistyped date: the year has under 25% of the papers of any of
--     the three preceding years, or it and the later years have under 0.2% of all papers.
--   cumulative_fraction: The fraction of papers published in this year or earlier.

WITH years AS (
    SELECT topic_years.year, sum(topic_years.paper_count)::BIGINT AS paper_count
    FROM topic_years
    INNER JOIN topic_tree ON topic_years.topic_id = topic_tree.topic_id
    WHERE topic_tree.level = 1
    GROUP BY topic_years.year
)

SELECT
    year,
    paper_count,
    coalesce(paper_count / lag(paper_count) OVER (ORDER BY year) < 0.9, FALSE) AS is_incomplete,
    paper_count / max(paper_count) OVER (ORDER BY year ROWS 3 PRECEDING) < 0.25
    OR sum(paper_count) OVER (ORDER BY year DESC) / sum(paper_count) OVER () < 0.002 AS is_outlier,
    sum(paper_count) OVER (ORDER BY year) / sum(paper_count) OVER () AS cumulative_fraction
FROM years
