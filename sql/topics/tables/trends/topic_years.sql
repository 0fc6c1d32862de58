-- The number of papers in each topic by year of publication.
-- Grain: one row per topic and year in which it has a paper.
-- Public: Trends
-- Columns:
--   share: The topic's fraction of that year's assigned papers.

WITH leaf_counts AS (
    SELECT document_topics.topic_id, documents.year, count(*) AS paper_count
    FROM document_topics
    INNER JOIN documents ON document_topics.doc_id = documents.doc_id
    WHERE document_topics.topic_id IS NOT NULL AND documents.year IS NOT NULL
    GROUP BY document_topics.topic_id, documents.year
)

SELECT
    topic_lineage.topic_id,
    leaf_counts.year,
    sum(leaf_counts.paper_count)::BIGINT AS paper_count,
    sum(leaf_counts.paper_count)
    / sum(sum(leaf_counts.paper_count)) OVER (PARTITION BY topic_lineage.level, leaf_counts.year)
        AS share
FROM leaf_counts
INNER JOIN topic_lineage ON leaf_counts.topic_id = topic_lineage.leaf_id
GROUP BY topic_lineage.topic_id, topic_lineage.level, leaf_counts.year
