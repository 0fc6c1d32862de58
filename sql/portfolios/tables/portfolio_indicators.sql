-- The size, impact, open access and international collaboration of each portfolio. Impact compares
-- each paper with those of the same topic, year and type. Intervals are 95%.
-- Grain: one row per portfolio with a paper on the map.
-- Public: Portfolios
-- Columns:
--   kind: As in portfolios.
--   topic_count: Number of level-1 topics with one of its papers.
--   fractional_impact: As impact, with each paper weighted as in fractional_count.
--   top10_fraction: The fraction of its papers in the most cited 10% of their reference sets.
--   top10_low: Lower bound of top10_fraction.
--   top10_high: Upper bound of top10_fraction.
--   fractional_top10: As top10_fraction, with each paper weighted as in fractional_count.
--   open_access_fraction: As in topic_indicators.
--   open_access_count: As in topic_indicators.
--   international_fraction: As in topic_indicators.
--   international_count: As in topic_indicators.

WITH estimates AS (
    SELECT
        portfolio_id,
        count(*) AS paper_count,
        exact_sum(weight) AS fractional_count,
        count(DISTINCT topic_id) AS topic_count,
        estimate_mean(normalized_citation_score) AS impact,
        estimate_fraction(top10_fraction) AS top10,
        exact_sum(if(top10_fraction IS NULL, NULL, weight)) AS scored_weight,
        exact_sum(weight * normalized_citation_score) / scored_weight AS fractional_impact,
        exact_sum(weight * top10_fraction) / scored_weight AS fractional_top10,
        avg(is_open_access::INTEGER) AS open_access_fraction,
        count(is_open_access) AS open_access_count,
        avg(is_international::INTEGER) AS international_fraction,
        count(is_international) AS international_count
    FROM portfolio_documents
    INNER JOIN document_topics ON portfolio_documents.doc_id = document_topics.doc_id
    LEFT JOIN document_impact ON portfolio_documents.doc_id = document_impact.doc_id
    LEFT JOIN open_access_sample ON portfolio_documents.doc_id = open_access_sample.doc_id
    LEFT JOIN collaboration_sample ON portfolio_documents.doc_id = collaboration_sample.doc_id
    GROUP BY portfolio_id
)

SELECT
    portfolios.portfolio_id,
    portfolios.name AS portfolio,
    portfolios.kind,
    paper_count,
    fractional_count,
    topic_count,
    estimates.impact['value'] AS impact,
    estimates.impact['low'] AS impact_low,
    estimates.impact['high'] AS impact_high,
    estimates.impact['count'] AS impact_count,
    fractional_impact,
    top10['value'] AS top10_fraction,
    top10['low'] AS top10_low,
    top10['high'] AS top10_high,
    fractional_top10,
    open_access_fraction,
    open_access_count,
    international_fraction,
    international_count
FROM estimates
INNER JOIN portfolios ON estimates.portfolio_id = portfolios.portfolio_id
ORDER BY portfolios.portfolio_id
