-- The metrics on which a model has a score at equal granularity. `column_index` orders them as in
-- Tables A and B: the additional metrics, then the published ones.

CREATE OR REPLACE TEMP MACRO list_compared_metrics() AS TABLE (
    WITH scored_metrics AS (
        SELECT judge AS metric, max(seed_count) > 1 AS has_seed_variance
        FROM fair_accuracy
        WHERE model != 'shuffled'
        GROUP BY judge
    )

    SELECT
        metrics.metric, metrics.label, metrics.evidence_count, metrics.evidence_unit, metrics.bias,
        metrics.is_independent, metrics.is_usable, scored_metrics.has_seed_variance,
        row_number() OVER (ORDER BY metrics.baseline IS NOT NULL, metrics.position) AS column_index
    FROM metrics
    INNER JOIN scored_metrics ON metrics.metric = scored_metrics.metric
)
