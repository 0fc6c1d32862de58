-- The papers that the group model is trained and tested on, weighted as in best_papers.

SELECT
    doc_id, title, abstract, keywords, mesh, journal, journal_fold, labels,
    (1 / sqrt(count(*) OVER (PARTITION BY journal)))::FLOAT AS weight
FROM field_group_texts
ORDER BY shuffle_key, doc_id
