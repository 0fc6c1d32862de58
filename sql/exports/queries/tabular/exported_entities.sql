-- Each institution, country and funder, with its counts and impact.
-- Grain: one row per entity and name.
-- Parameters: topic.
-- Columns:
--   entity: `institution`, `country` or `funder`.
--   name: Its name, or the country's ISO code.
--   fractional_count: Number of papers, each weighted by this entity's fraction of it.
--   impact: Mean citations of its papers over the mean for the same topic, year and type.
--   impact_low: Lower bound of the 95% interval of impact; empty for fewer than ten papers.
--   impact_high: Upper bound of that interval.
--   impact_count: Number of papers that impact is based on.
--   top10_fraction: The fraction of those papers in the most cited 10% of their reference sets.

WITH estimates AS (
    SELECT
        entity,
        name,
        count(*) AS paper_count,
        exact_sum(weight) AS fractional_count,
        estimate_mean(normalized_citation_score) AS estimate,
        exact_sum(document_impact.top10_fraction) / count(document_impact.doc_id) AS top10_fraction
    FROM document_entities
    LEFT JOIN document_topics ON document_entities.doc_id = document_topics.doc_id
    LEFT JOIN document_impact ON document_entities.doc_id = document_impact.doc_id
    WHERE is_selected_topic(document_topics.topic_id)
    GROUP BY entity, name
)

SELECT
    entity, name, paper_count, fractional_count,
    estimate['value'] AS impact,
    estimate['low'] AS impact_low,
    estimate['high'] AS impact_high,
    estimate['count'] AS impact_count,
    top10_fraction
FROM estimates
ORDER BY entity ASC, paper_count DESC, name ASC
