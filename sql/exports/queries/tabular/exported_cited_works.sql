-- The 10,000 works outside the corpus that are cited most, by at least two papers.
-- Grain: one row per work.
-- Parameters: topic.
-- Extends: cited_works

WITH citing_counts AS (
    SELECT cited, count(*) AS citing_count
    FROM citations
    ANTI JOIN documents ON citations.cited = documents.doc_id
    LEFT JOIN document_topics ON citations.citing = document_topics.doc_id
    WHERE is_selected_topic(document_topics.topic_id)
    GROUP BY cited
    HAVING count(*) >= 2
    ORDER BY count(*) DESC, cited ASC
    LIMIT 10000
)

SELECT cited_works.* REPLACE (citing_counts.citing_count AS citing_count) -- noqa: AM04
FROM citing_counts
INNER JOIN cited_works ON citing_counts.cited = cited_works.cited
ORDER BY citing_counts.citing_count DESC, cited_works.cited ASC
