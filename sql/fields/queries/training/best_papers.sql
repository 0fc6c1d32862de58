-- The papers that `best` is trained on. The label Multidisciplinary is dropped: it does not
-- describe a paper's field. A paper's weight is 1 / sqrt(papers of its journal), so that the model
-- does not fit the style of a few large journals.
-- Parameters: split.

SELECT
    duplicate_key, title, abstract, keywords, mesh, journal, journal_fold,
    [field FOR field IN texts.labels IF field <> 'Multidisciplinary'] AS labels,
    (1 / sqrt(count(*) OVER (PARTITION BY journal)))::FLOAT AS weight
FROM field_sample_texts AS texts
INNER JOIN field_samples ON texts.doc_id = field_samples.doc_id
WHERE split = getvariable('split') AND sampling = 'all' AND texts.labels <> ['Multidisciplinary']
ORDER BY shuffle_key, texts.doc_id
