-- The labels and text of the sampled papers that have enough text for one fastText model.
-- Parameters: split; sampling; model (the text kind).

SELECT
    labels,
    CASE getvariable('model')
        WHEN 'title' THEN title
        WHEN 'abstract' THEN abstract
        WHEN 'keywords' THEN keywords
        WHEN 'mesh' THEN mesh
        ELSE journal
    END AS words
FROM field_sample_texts AS texts
INNER JOIN field_samples ON texts.doc_id = field_samples.doc_id
WHERE
    split = getvariable('split')
    AND sampling = getvariable('sampling')
    AND struct_extract(can_vote, getvariable('model'))
ORDER BY shuffle_key, texts.doc_id
