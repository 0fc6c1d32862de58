-- The citation impact, open access and collaboration of each topic. Impact compares each paper with
-- the whole corpus's papers of the same year and type. Intervals are 95%.
-- Grain: one row per topic.
-- Public: Topic profiles
-- Columns:
--   impact: Mean of document_impact.corpus_citation_score; 1 is the average of the corpus.
--   impact_low: Lower bound of impact; NULL for fewer than ten papers.
--   impact_high: Upper bound of impact.
--   impact_count: Number of papers in document_impact.
--   top10_fraction: The fraction of those papers in the most cited 10% of the corpus.
--   top10_low: Lower bound of top10_fraction.
--   top10_high: Upper bound of top10_fraction.
--   open_access_fraction: The fraction of papers that are free to read, among those whose source
--     also marks closed papers. NULL for PubMed alone, whose PMC ids mark only open ones.
--   open_access_count: Number of papers that open_access_fraction is based on.
--   free_count: Number of papers known to be free to read, from any source.
--   international_fraction: The fraction of papers with addresses in several countries, among those
--     whose addresses can show it.
--   international_count: Number of papers that international_fraction is based on.

WITH estimates AS (
    SELECT
        topic_members.topic_id,
        estimate_mean(corpus_citation_score) AS impact,
        estimate_fraction(corpus_top10_fraction) AS top10,
        avg(open_access_sample.is_open_access::INTEGER) AS open_access_fraction,
        count(open_access_sample.is_open_access) AS open_access_count,
        count(*) FILTER (WHERE documents.is_open_access) AS free_count,
        avg(collaboration_sample.is_international::INTEGER) AS international_fraction,
        count(collaboration_sample.is_international) AS international_count
    FROM topic_members
    INNER JOIN documents ON topic_members.doc_id = documents.doc_id
    LEFT JOIN open_access_sample ON topic_members.doc_id = open_access_sample.doc_id
    LEFT JOIN collaboration_sample ON topic_members.doc_id = collaboration_sample.doc_id
    LEFT JOIN document_impact ON topic_members.doc_id = document_impact.doc_id
    GROUP BY topic_members.topic_id
)

SELECT
    topic_id,
    estimates.impact['value'] AS impact,
    estimates.impact['low'] AS impact_low,
    estimates.impact['high'] AS impact_high,
    estimates.impact['count'] AS impact_count,
    top10['value'] AS top10_fraction,
    top10['low'] AS top10_low,
    top10['high'] AS top10_high,
    open_access_fraction,
    open_access_count,
    free_count,
    international_fraction,
    international_count
FROM estimates
ORDER BY topic_id
