-- The papers to position: those with a topic, unless the page omits its papers.
-- Parameters: page_papers.

SELECT doc_id, topic_id
FROM document_topics
WHERE topic_id IS NOT NULL AND getvariable('page_papers')
ORDER BY doc_id
