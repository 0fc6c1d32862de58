-- The most frequent MeSH headings of each topic, excluding check tags such as Humans.
-- Grain: one row per topic and heading with at least two of its papers, at most ten per topic.
-- Public: Topic profiles
-- Columns:
--   heading: The MeSH heading.

WITH paper_headings AS (
    SELECT doc_id, name
    FROM (SELECT doc_id, unnest(list_distinct(mesh)) AS name FROM documents) AS headings
    WHERE name NOT IN (
        SELECT term FROM label_words
        WHERE role = 'tag'
    )
)

SELECT topic_id, position, name AS heading, paper_count
FROM rank_topic_values('paper_headings', 'document_topics', 'topic_lineage')
