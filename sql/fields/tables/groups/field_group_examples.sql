-- The examples whose journal is listed under a four-digit group.
-- Grain: one row per paper and group.
-- Columns:
--   label: As in listed_groups.
--   journal_fold: As in field_examples.
--   is_trainable: Whether the group has field_min_papers examples, in at least three folds of
--     journals. With fewer, a model would learn the journals instead of the subject.

WITH paper_journals AS (
    SELECT doc_id, unnest(era_ids) AS era_id FROM journal_fields
),

paper_groups AS (
    SELECT DISTINCT field_examples.doc_id, label, journal_fold, shuffle_key
    FROM field_examples
    INNER JOIN paper_journals ON field_examples.doc_id = paper_journals.doc_id
    INNER JOIN listed_groups ON paper_journals.era_id = listed_groups.era_id
    WHERE (SELECT origin FROM field_readiness) = 'trained'
),

trainable_groups AS (
    SELECT label
    FROM paper_groups
    GROUP BY label
    HAVING count(*) >= getvariable('field_min_papers') AND count(DISTINCT journal_fold) >= 3
)

SELECT
    doc_id, label, journal_fold, shuffle_key,
    label IN (SELECT trainable_groups.label FROM trainable_groups) AS is_trainable
FROM paper_groups
