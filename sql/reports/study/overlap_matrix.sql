-- Tables 3 and 5, with the published values. `entries` has one element per model. The lower
-- triangle compares models, the diagonal compares seeds and the upper triangle is NULL.
-- Grain: one row per model that was built.

WITH built_models AS (
    SELECT models.model, models.label, models.position
    FROM models
    INNER JOIN relative_accuracy ON models.model = relative_accuracy.model
),

entries AS (
    SELECT
        model_overlap.model_a, model_overlap.model_b, FALSE AS is_diagonal,
        model_overlap.ari, model_overlap.rearranged, model_overlap.is_extrapolated,
        published_overlap.ari AS paper_ari,
        published_overlap.rearranged AS paper_rearranged
    FROM model_overlap
    LEFT JOIN published_overlap
        ON
            model_overlap.model_a = published_overlap.model_a
            AND model_overlap.model_b = published_overlap.model_b
    UNION ALL BY NAME
    SELECT
        built_models.model AS model_a, built_models.model AS model_b, TRUE AS is_diagonal,
        seed_overlap.ari, seed_overlap.rearranged
    FROM built_models
    LEFT JOIN seed_overlap ON built_models.model = seed_overlap.model
)

SELECT
    row_models.label,
    list(if(entries.model_a IS NULL, NULL, entries) ORDER BY column_models.position) AS entries
FROM built_models AS row_models
CROSS JOIN built_models AS column_models
LEFT JOIN entries ON column_models.model = entries.model_a AND row_models.model = entries.model_b
GROUP BY row_models.label, row_models.position
ORDER BY row_models.position
