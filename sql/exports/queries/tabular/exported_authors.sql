-- Each person with at least two papers, and their impact.
-- Grain: one row per person.
-- Parameters: topic.
-- Extends: authors
-- Columns:
--   fractional_count: Number of papers, each divided by its number of authors.
--   first_year: Year of their first paper.
--   last_year: Year of their last paper.
--   impact: Mean citations of their papers over the mean for the same topic, year and type.
--   impact_count: Number of papers that impact is based on.

SELECT
    authors.author_id,
    authors.name,
    authors.orcid,
    count(*) AS paper_count,
    exact_sum(1 / len(documents.authors)) AS fractional_count,
    min(documents.year) AS first_year,
    max(documents.year) AS last_year,
    exact_sum(normalized_citation_score) / count(normalized_citation_score) AS impact,
    count(normalized_citation_score) AS impact_count
FROM authors
INNER JOIN document_authors ON authors.author_id = document_authors.author_id
INNER JOIN documents ON document_authors.doc_id = documents.doc_id
LEFT JOIN document_topics ON documents.doc_id = document_topics.doc_id
LEFT JOIN document_impact ON documents.doc_id = document_impact.doc_id
WHERE is_selected_topic(document_topics.topic_id)
GROUP BY authors.author_id, authors.name, authors.orcid
HAVING count(*) >= 2
ORDER BY count(*) DESC, authors.author_id ASC
