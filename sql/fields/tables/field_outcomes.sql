-- Each model's fields for the test papers, compared with the fields of their journals.
-- Grain: one row per model, sampling, split, journal type and field.
-- Public: Fields of Research
-- Columns:
--   model: As in field_scores.
--   sampling: As in field_scores.
--   is_specialist: Whether the papers' journals have a field other than Multidisciplinary.
--   true_count: Number of test papers whose journal has the field.
--   given_count: Number of test papers to which the model assigned the field.
--   hit_count: Number of test papers in both counts (true positives).

WITH predictions AS (
    SELECT
        { 'split': split, 'sampling': sampling, 'doc_id': doc_id } AS item,
        model,
        field,
        probability
    FROM field_test_predictions
),

predicted_labels AS (
    SELECT model, item.sampling, item.split, item.doc_id, field
    FROM select_fields('predictions')
),

-- Enumerated, so that a model without any prediction is also scored.
evaluated_models AS (
    SELECT model, sampling
    FROM
        unnest(['title', 'abstract', 'keywords', 'mesh', 'journal', 'vote', 'vote_content'])
            AS models (model)
    CROSS JOIN unnest(['random', 'stratified']) AS samplings (sampling)
    UNION ALL
    SELECT unnest(['best', 'best_content']) AS model, 'all' AS sampling
),

true_labels AS (
    SELECT
        evaluated_models.model,
        evaluated_models.sampling,
        field_samples.split,
        field_samples.doc_id,
        unnest(field_examples.fields) AS field
    FROM field_samples
    INNER JOIN field_examples ON field_samples.doc_id = field_examples.doc_id
    CROSS JOIN evaluated_models
    WHERE field_samples.sampling = 'test'
),

compared_labels AS (
    SELECT
        model,
        sampling,
        split,
        doc_id,
        field,
        true_labels.field IS NOT NULL AS is_true,
        predicted_labels.field IS NOT NULL AS is_predicted
    FROM true_labels
    FULL JOIN predicted_labels USING (model, sampling, split, doc_id, field) -- noqa: ST07
)

SELECT
    model,
    sampling,
    split,
    field_examples.fields <> ['Multidisciplinary'] AS is_specialist,
    field,
    count(*) FILTER (WHERE is_true) AS true_count,
    count(*) FILTER (WHERE is_predicted) AS given_count,
    count(*) FILTER (WHERE is_true AND is_predicted) AS hit_count
FROM compared_labels
INNER JOIN field_examples ON compared_labels.doc_id = field_examples.doc_id
GROUP BY ALL
ORDER BY ALL
