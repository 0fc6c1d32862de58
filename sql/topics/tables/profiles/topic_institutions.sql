-- The institutions with the most papers in each topic.
-- Grain: one row per topic and institution with at least two of its papers, at most ten per topic.
-- Public: Topic profiles
-- Columns:
--   institution: The institution, as in documents.
--   fractional_count: Number of papers, each counted as 1 / its number of institutions.

SELECT topic_id, position, name AS institution, paper_count, fractional_count
FROM rank_topic_entities('institution')
