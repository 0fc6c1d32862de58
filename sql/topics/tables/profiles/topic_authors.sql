-- The persons with the most papers in each topic.
-- Grain: one row per topic and person with at least two of its papers, at most ten per topic.
-- Public: Topic profiles
-- Columns:
--   author: The person's name. Namesakes share it.
--   author_id: The person, as listed in authors.
--   fractional_count: Number of papers, each counted as 1 / its number of persons.

WITH weighted_authors AS (
    SELECT doc_id, author_id, 1 / count(*) OVER (PARTITION BY doc_id) AS weight
    FROM document_authors
),

topic_counts AS (
    SELECT
        topic_lineage.topic_id,
        weighted_authors.author_id,
        count(*) AS paper_count,
        exact_sum(weighted_authors.weight) AS fractional_count
    FROM weighted_authors
    INNER JOIN document_topics ON weighted_authors.doc_id = document_topics.doc_id
    INNER JOIN topic_lineage ON document_topics.topic_id = topic_lineage.leaf_id
    GROUP BY topic_lineage.topic_id, weighted_authors.author_id
    HAVING count(*) >= 2
)

SELECT
    topic_counts.topic_id,
    row_number() OVER (
        PARTITION BY topic_counts.topic_id
        ORDER BY
            topic_counts.paper_count DESC, topic_counts.fractional_count DESC, authors.name ASC,
            authors.author_id ASC
    ) AS position,
    authors.name AS author,
    topic_counts.paper_count,
    authors.author_id,
    topic_counts.fractional_count
FROM topic_counts
INNER JOIN authors ON topic_counts.author_id = authors.author_id
QUALIFY position <= 10
ORDER BY topic_counts.topic_id, position
