-- The journal names that the group model is trained on: those of its sampled papers, and those of
-- listed journals without any paper. The list's spelling of a journal with papers is omitted: it
-- can lie in another fold, and would reveal the journal's groups to the fit that is tested on it.
-- Grain: one row per name.
-- Columns:
--   journal_fold: Fold of the name, from 1 to 5.
--   labels: The journal's trainable groups; can be empty.

WITH journal_labels AS (
    SELECT journal, unnest(labels) AS label FROM field_group_texts
    UNION
    SELECT journal, label
    FROM listed_groups
    WHERE era_id NOT IN (SELECT unnest(era_ids) FROM journal_fields)
)

SELECT
    journal,
    get_journal_fold(journal) AS journal_fold,
    coalesce(
        list(label ORDER BY label) FILTER (
            WHERE label IN (SELECT unnest(samples.labels) FROM field_group_samples AS samples)
        ),
        []
    ) AS labels
FROM journal_labels
WHERE journal <> ''
GROUP BY journal
