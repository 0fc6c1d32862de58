-- The papers of one partition, each with its row of planted_topics as the struct `topic_row`.
-- Grain: one row per paper.
-- Parameters: first_id, last_id.
-- Input relations: planted_papers, planted_topics.

SELECT
    papers.paper_index,
    papers.id,
    papers.topic,
    papers.paper_hash,
    papers.relative_time,
    papers.publication_type,
    topic_row
FROM planted_papers AS papers
INNER JOIN planted_topics AS topic_row ON papers.topic = topic_row.topic
WHERE papers.id BETWEEN getvariable('first_id') AND getvariable('last_id')
