-- The rows of Tables A and B. `scores` has one element per row of compared_metrics, NULL where the
-- model has no score.
-- Grain: one row per model, with `shuffled` last.

WITH scores AS (
    SELECT * FROM list_relative_scores()
),

scored_models AS (
    SELECT
        model, label, position,
        any_value(scores) FILTER (WHERE metric = 'independent') AS independent_mean
    FROM scores
    GROUP BY model, label, position
)

SELECT
    scored_models.label, scored_models.independent_mean,
    list(if(scores.metric IS NULL, NULL, scores) ORDER BY compared.column_index) AS scores
FROM scored_models
CROSS JOIN list_compared_metrics() AS compared
LEFT JOIN scores ON scored_models.model = scores.model AND compared.metric = scores.metric
GROUP BY scored_models.label, scored_models.position, scored_models.independent_mean
ORDER BY scored_models.position NULLS LAST
