-- The most cited of the reviews that represent a visible level-1 topic, one per topic.
-- Grain: one row per paper, at most eight. `review_count` counts all reported reviews.

SELECT
    documents.doc_id, title, year, pmid, doi, times_cited,
    (
        SELECT count(*) FROM documents AS reviews
        WHERE reviews.is_review AND reviews.doc_id IN (SELECT doc_id FROM reported_documents)
    ) AS review_count
FROM topic_papers
INNER JOIN topics ON topic_papers.topic_id = topics.topic_id
INNER JOIN documents ON topic_papers.doc_id = documents.doc_id
WHERE role = 'review' AND position = 1 AND topics.level = 1 AND NOT topics.is_hidden
ORDER BY times_cited DESC NULLS LAST, topics.topic_id ASC
LIMIT 8
