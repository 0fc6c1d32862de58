-- The funders with the most papers in each topic.
-- Grain: one row per topic and funder with at least two of its papers, at most ten per topic.
-- Public: Topic profiles
-- Columns:
--   funder: The funder, as in documents.
--   fractional_count: Number of papers, each counted as 1 / its number of funders.

SELECT topic_id, position, name AS funder, paper_count, fractional_count
FROM rank_topic_entities('funder')
