-- The countries with the most papers in each topic.
-- Grain: one row per topic and country with at least two of its papers, at most ten per topic.
-- Public: Topic profiles
-- Columns:
--   country: The country, as an ISO 3166 alpha-2 code.
--   fractional_count: Number of papers, each counted as 1 / its number of countries.

SELECT topic_id, position, name AS country, paper_count, fractional_count
FROM rank_topic_entities('country')
