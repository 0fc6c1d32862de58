-- The papers that train and test the group model: up to field_sample_size per group, and 100,000 in
-- total. Papers of groups that are not trainable teach the model to assign no group.
-- Grain: one row per paper. There are no rows unless at least two groups are trainable.
-- Columns:
--   journal_fold: As in field_examples.
--   labels: The trainable groups of the paper's journal, as in listed_groups; can be empty.

WITH group_counts AS (
    SELECT
        count(DISTINCT label) AS group_count,
        count(DISTINCT label) FILTER (WHERE is_trainable) AS trainable_count
    FROM field_group_examples
),

ranked_examples AS (
    SELECT
        *,
        row_number() OVER (PARTITION BY label ORDER BY shuffle_key, doc_id) AS group_rank
    FROM field_group_examples
)

SELECT
    doc_id,
    journal_fold,
    shuffle_key,
    coalesce(list(label ORDER BY label) FILTER (WHERE is_trainable), []) AS labels
FROM ranked_examples
CROSS JOIN group_counts
WHERE trainable_count >= 2
GROUP BY doc_id, journal_fold, shuffle_key, group_count
HAVING min(group_rank) <= least(getvariable('field_sample_size'), 100000 // group_count)
