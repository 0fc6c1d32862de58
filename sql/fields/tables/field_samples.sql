-- The training samples and the test set of each split. All models share the test set: one decile of
-- the papers, or one of five folds of journals, selected by field_fold.
-- The stratified sample takes as many papers per field as the smallest field has, up to
-- field_sample_size. A paper selected for two fields counts once. The random sample has the same
-- size. `best` takes all papers of each field, up to field_sample_size and 200,000 in total.
-- Grain: one row per split, sampling and paper.
-- Columns:
--   sampling: `random`, `stratified`, `all`, or `test` for the test set (at most 50,000 papers).

WITH split_examples AS (
    SELECT
        splits.split,
        doc_id,
        fields,
        shuffle_key,
        getvariable('field_fold')
        = CASE WHEN splits.split = 'random' THEN decile ELSE journal_fold END AS is_test
    FROM field_examples
    CROSS JOIN (VALUES ('random'), ('journal')) AS splits (split)
    WHERE (SELECT origin FROM field_readiness) = 'trained'
),

trainable AS (
    SELECT list(field) AS trainable_fields FROM field_sizes
    WHERE is_trainable
),

shuffled AS (
    SELECT
        split,
        doc_id,
        is_test,
        list_intersect(fields, trainable_fields) AS fields,
        row_number() OVER (PARTITION BY split, is_test ORDER BY shuffle_key, doc_id) AS position
    FROM split_examples
    CROSS JOIN trainable
    WHERE is_test OR list_has_any(split_examples.fields, trainable_fields)
),

labels AS (
    SELECT split, doc_id, position, unnest(fields) AS field
    FROM shuffled
    WHERE NOT is_test
),

ranked_labels AS (
    SELECT
        split,
        doc_id,
        field,
        row_number() OVER (PARTITION BY split, field ORDER BY position) AS field_rank,
        count(*) OVER (PARTITION BY split, field) AS field_size
    FROM labels
),

quotas AS (
    SELECT
        split,
        'stratified' AS sampling,
        -- A field that lies mostly in the test set must not reduce the quota of all fields.
        greatest(min(field_size), getvariable('field_min_papers')) AS quota
    FROM ranked_labels
    GROUP BY split
    UNION ALL
    SELECT split, 'all' AS sampling, 200000 // count(DISTINCT field) AS quota
    FROM ranked_labels
    GROUP BY split
),

quota_samples AS (
    SELECT DISTINCT ranked_labels.split, quotas.sampling, ranked_labels.doc_id
    FROM ranked_labels
    INNER JOIN quotas ON ranked_labels.split = quotas.split
    WHERE ranked_labels.field_rank <= least(quotas.quota, getvariable('field_sample_size'))
),

stratified_sizes AS (
    SELECT split, count(*) AS paper_count
    FROM quota_samples
    WHERE sampling = 'stratified'
    GROUP BY split
)

SELECT split, sampling, doc_id
FROM quota_samples
UNION ALL
SELECT shuffled.split, CASE WHEN is_test THEN 'test' ELSE 'random' END AS sampling, doc_id
FROM shuffled
INNER JOIN stratified_sizes ON shuffled.split = stratified_sizes.split
WHERE position <= CASE WHEN is_test THEN 50000 ELSE stratified_sizes.paper_count END
