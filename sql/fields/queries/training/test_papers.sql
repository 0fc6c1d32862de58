-- The model inputs of one split's test set.
-- Parameters: split.

SELECT texts.doc_id, duplicate_key, title, abstract, keywords, mesh, journal, journal_fold, can_vote
FROM field_sample_texts AS texts
INNER JOIN field_samples ON texts.doc_id = field_samples.doc_id
WHERE split = getvariable('split') AND sampling = 'test'
ORDER BY texts.doc_id
