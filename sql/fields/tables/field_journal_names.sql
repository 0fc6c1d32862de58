-- The journal names that `best` is trained on: those of its training papers, and those of listed
-- journals without any paper in field_pool. Names in the held-out fold are excluded.
-- Grain: one row per split and name.
-- Columns:
--   journal_fold: Fold of the name, from 1 to 5.
--   labels: The journal's trainable fields, except Multidisciplinary.

WITH training_journals AS (
    SELECT field_samples.split, texts.journal, texts.labels
    FROM field_samples
    INNER JOIN field_sample_texts AS texts ON field_samples.doc_id = texts.doc_id
    WHERE field_samples.sampling = 'all'
),

unmatched_journals AS (
    SELECT name AS journal, fields AS labels
    FROM listed_journals
    WHERE era_id NOT IN (SELECT unnest(era_ids) FROM journal_fields)
),

splits AS (SELECT DISTINCT split FROM training_journals),

journal_labels AS (
    SELECT DISTINCT split, journal, unnest(labels) AS field
    FROM training_journals
    UNION
    SELECT splits.split, unmatched_journals.journal, unnest(unmatched_journals.labels) AS field
    FROM unmatched_journals
    CROSS JOIN splits
)

SELECT split, journal, get_journal_fold(journal) AS journal_fold, list_sort(list(field)) AS labels
FROM journal_labels
WHERE
    journal <> ''
    AND field <> 'Multidisciplinary'
    AND field IN (
        SELECT field_sizes.field FROM field_sizes
        WHERE is_trainable
    )
    AND (split = 'random' OR get_journal_fold(journal) <> getvariable('field_fold'))
GROUP BY split, journal
