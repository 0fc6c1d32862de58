-- The presence of each portfolio in each topic, at every level.
-- Grain: one row per portfolio and topic, including topics without a paper of the portfolio.
-- Public: Portfolios
-- Columns:
--   label: The topic's label.
--   portfolio_share: The topic's fraction of the portfolio.
--   topic_share: The portfolio's fraction of the topic.
--   specialisation: portfolio_share over the topic's fraction of the map; 1 is proportional.
--   specialisation_low: Lower bound of its 95% interval; NULL if the topic has no paper of it.
--   specialisation_high: Upper bound of that interval.
--   is_focus: True if it has three or more papers and that interval is above 1.

WITH topic_counts AS (
    SELECT
        portfolio_id,
        topic_members.topic_id,
        count(*) AS paper_count,
        exact_sum(weight) AS fractional_count,
        estimate_mean(normalized_citation_score) AS impact
    FROM portfolio_documents
    INNER JOIN topic_members ON portfolio_documents.doc_id = topic_members.doc_id
    LEFT JOIN document_impact ON portfolio_documents.doc_id = document_impact.doc_id
    GROUP BY portfolio_id, topic_members.topic_id
),

totals AS (
    SELECT
        portfolio_id,
        count(*) AS portfolio_count,
        (SELECT count(document_topics.topic_id) FROM document_topics) AS assigned_count
    FROM portfolio_documents
    GROUP BY portfolio_id
),

estimates AS (
    SELECT
        totals.*,
        topics.topic_id, topics.level, topics.label, topics.size,
        coalesce(topic_counts.paper_count, 0) AS paper_count,
        coalesce(topic_counts.fractional_count, 0) AS fractional_count,
        topic_counts.impact,
        compute_share_ratio(topic_counts.paper_count, portfolio_count, topics.size, assigned_count)
            AS ratio
    FROM totals
    CROSS JOIN topics
    LEFT JOIN topic_counts
        ON
            totals.portfolio_id = topic_counts.portfolio_id
            AND topics.topic_id = topic_counts.topic_id
)

SELECT
    portfolios.portfolio_id,
    portfolios.name AS portfolio,
    topic_id,
    level,
    label,
    paper_count,
    fractional_count,
    paper_count / portfolio_count AS portfolio_share,
    paper_count / size AS topic_share,
    coalesce(ratio['ratio'], 0) AS specialisation,
    if(paper_count > 0, ratio['low'], NULL) AS specialisation_low,
    if(paper_count > 0, ratio['high'], NULL) AS specialisation_high,
    paper_count >= 3 AND ratio['low'] > 1 AS is_focus,
    estimates.impact['value'] AS impact,
    estimates.impact['low'] AS impact_low,
    estimates.impact['high'] AS impact_high,
    coalesce(estimates.impact['count'], 0) AS impact_count
FROM estimates
INNER JOIN portfolios ON estimates.portfolio_id = portfolios.portfolio_id
ORDER BY portfolios.portfolio_id, topic_id
