-- The model inputs of one partition of the papers.
-- Parameters: first_id, last_id (inclusive bounds of doc_id).

SELECT doc_id, duplicate_key, title, abstract, keywords, mesh, journal, journal_fold, can_vote
FROM extract_field_texts('documents')
WHERE doc_id BETWEEN getvariable('first_id') AND getvariable('last_id')
