-- The top model by the `independent` composite (among all models) and by Table 2's average (among
-- the published models), with the outcomes of its comparisons at equal granularity. Table 2 does
-- not equalize granularity, so another model can be better than its top model in that comparison.
-- A lead is significant only over every other model, by a margin that includes seed variance.
-- Grain: one row per composite that ranks two or more models. That of Table 2 needs two metrics.

CREATE OR REPLACE TEMP MACRO list_top_models() AS TABLE (
    WITH scores AS (
        SELECT 'independent' AS composite, relative_accuracy.model, fair_accuracy.ratio AS score
        FROM relative_accuracy
        LEFT JOIN fair_accuracy
            ON relative_accuracy.model = fair_accuracy.model AND fair_accuracy.judge = 'independent'
        UNION ALL
        SELECT 'paper' AS composite, relative_accuracy.model, relative_accuracy.average AS score
        FROM relative_accuracy
        INNER JOIN models ON relative_accuracy.model = models.model
        WHERE
            models.is_paper
            AND (
                SELECT count(DISTINCT ratios.metric) > 1 FROM list_metric_ratios() AS ratios
                WHERE ratios.is_averaged
            )
    ),

    ranking AS (
        SELECT
            scores.composite, scores.model, models.label, scores.score,
            row_number() OVER (
                PARTITION BY scores.composite
                ORDER BY scores.score DESC NULLS LAST, scores.model ASC
            ) AS score_rank
        FROM scores
        INNER JOIN models ON scores.model = models.model
        QUALIFY count(scores.score) OVER (PARTITION BY scores.composite) > 1
    ),

    evidence AS (
        SELECT
            composites.composite,
            list((metrics.evidence_count, metrics.evidence_unit) ORDER BY metrics.position)
                AS evidence_counts,
            composites.composite IN (
                SELECT fair_accuracy.judge FROM fair_accuracy
                WHERE fair_accuracy.seed_count > 1
            ) AS has_seed_variance
        FROM metrics
        CROSS JOIN (VALUES ('independent'), ('paper')) AS composites (composite)
        WHERE
            CASE composites.composite
                WHEN 'independent'
                    THEN metrics.is_independent AND metrics.is_usable AND metrics.metric IN (
                        SELECT compared.metric FROM list_compared_metrics() AS compared
                    )
                ELSE metrics.metric IN (
                    SELECT ratios.metric FROM list_metric_ratios() AS ratios
                    WHERE ratios.is_averaged
                )
            END
        GROUP BY composites.composite
    )

    SELECT
        top_model.composite, top_model.model, top_model.label, top_model.score,
        evidence.evidence_counts,
        list(other_models.label ORDER BY other_models.score_rank) FILTER (
            WHERE model_differences.outcome = 'tie'
        ) AS tied_labels,
        list(other_models.label ORDER BY other_models.score_rank) FILTER (
            WHERE model_differences.outcome = 'worse'
        ) AS better_labels,
        list(other_models.label ORDER BY other_models.score_rank) FILTER (
            WHERE model_differences.outcome IS NULL
        ) AS uncompared_labels,
        evidence.has_seed_variance,
        evidence.has_seed_variance
        AND bool_and(model_differences.outcome IS NOT DISTINCT FROM 'better') AS is_significant
    FROM ranking AS top_model
    INNER JOIN ranking AS other_models
        ON top_model.composite = other_models.composite AND other_models.score_rank > 1
    INNER JOIN evidence ON top_model.composite = evidence.composite
    LEFT JOIN model_differences
        ON
            top_model.composite = model_differences.judge
            AND top_model.model = model_differences.model_a
            AND other_models.model = model_differences.model_b
    WHERE top_model.score_rank = 1
    GROUP BY
        top_model.composite, top_model.model, top_model.label, top_model.score,
        evidence.evidence_counts, evidence.has_seed_variance
)
