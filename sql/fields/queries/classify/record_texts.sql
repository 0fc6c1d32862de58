-- The model inputs of the records to classify.
-- Input relations: records (the columns of documents).

SELECT doc_id, duplicate_key, title, abstract, keywords, mesh, journal, journal_fold, can_vote
FROM extract_field_texts('records')
