-- The loaded papers that a new paper is compared with, and their topics. Each `curate exclude` edit
-- counts as one topic with a negative id, so that a paper on its subject is not sent to another.

SELECT doc_id, topic_id FROM document_topics
WHERE topic_id IS NOT NULL
UNION ALL
SELECT doc_id, -min(edit_id) AS topic_id
FROM edited_documents
WHERE is_excluded
GROUP BY doc_id
