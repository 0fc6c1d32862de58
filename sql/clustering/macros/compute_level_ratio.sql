-- The ratio of mean cluster sizes between consecutive levels: 10, as in Boyack & Klavans (2020), or
-- less if level 3 would otherwise have fewer than eight clusters.

CREATE OR REPLACE TEMP MACRO compute_level_ratio(paper_count, mean_size) AS
least(10, sqrt(paper_count / nullif(8 * mean_size, 0)))
