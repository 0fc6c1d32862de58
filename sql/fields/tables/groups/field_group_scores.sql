-- Accuracy of the assigned groups against the groups of the papers' journals. Each sampled paper is
-- scored by a fit that excludes its journal, so all five folds of journals are tested.
-- Grain: one row per model and trainable group, and one per model with a NULL group for all papers.
-- Public: Fields of Research
-- Columns:
--   model: group, or group_content, which excludes the journal name.
--   true_count: Number of sampled papers whose journal has the group.
--   given_count: Number of sampled papers to which the model assigned the group.
--   hit_count: Number of sampled papers in both counts.
--   precision: hit_count / given_count.
--   recall: hit_count / true_count. A journal has up to three groups and a paper gets one, which
--     limits the recall of a single group.

WITH papers AS (
    SELECT models.model, samples.labels, assigned.label AS assigned_label
    FROM field_group_samples AS samples
    CROSS JOIN unnest(['group', 'group_content']) AS models (model)
    LEFT JOIN select_field_groups('field_test_predictions') AS assigned
        ON samples.doc_id = assigned.doc_id AND models.model = assigned.model
),

true_labels AS (SELECT model, unnest(labels) AS label, assigned_label FROM papers),

given_counts AS (
    SELECT model, assigned_label AS label, count(*) AS given_count FROM papers
    GROUP BY model, assigned_label
),

counts AS (
    SELECT
        true_labels.model,
        true_labels.label,
        count(*) AS true_count,
        coalesce(given_counts.given_count, 0) AS given_count,
        count(*) FILTER (WHERE true_labels.label = assigned_label) AS hit_count
    FROM true_labels
    LEFT JOIN given_counts
        ON true_labels.model = given_counts.model AND true_labels.label = given_counts.label
    GROUP BY true_labels.model, true_labels.label, given_counts.given_count
    UNION ALL
    SELECT
        model,
        NULL AS label,
        count(*) AS true_count,
        count(assigned_label) AS given_count,
        count(*) FILTER (WHERE list_contains(labels, assigned_label)) AS hit_count
    FROM papers
    GROUP BY model
)

SELECT
    model,
    label[6:] AS field_group,
    label[:4] AS field_group_code,
    true_count,
    given_count,
    hit_count,
    hit_count / nullif(given_count, 0) AS precision,
    hit_count / true_count AS recall
FROM counts
ORDER BY model, label NULLS FIRST
