-- The findings of the study. To add one, add a branch to `candidates`, and its wording for that
-- `kind` to templates/study/findings.j2. Columns that a kind does not use are NULL.
-- Grain: one row per finding, in display order.
-- Parameters: topic_map, map_model.

-- Table 2's metrics overlap with the models' inputs, so they decide only without other evidence.
WITH recommendation AS (
    SELECT * -- noqa: AM04
    FROM list_top_models()
    ORDER BY composite = 'independent' DESC
    LIMIT 1
),

off_target_models AS (
    SELECT models.model, models.label, models.position
    FROM models
    INNER JOIN study_resolutions ON models.position = study_resolutions.run_id
    WHERE study_resolutions.level = 1 AND NOT study_resolutions.is_reached
),

skipped_groups AS (
    SELECT
        skipped_models.reason,
        list(models.label ORDER BY models.position) AS labels,
        min(models.position) AS model_position
    FROM skipped_models
    INNER JOIN models ON skipped_models.model = models.model
    GROUP BY skipped_models.reason
),

candidates AS (
    SELECT
        1 AS priority, 'recommendation' AS kind,
        recommendation.label, recommendation.evidence_counts,
        recommendation.tied_labels, recommendation.better_labels, recommendation.uncompared_labels,
        recommendation.has_seed_variance, recommendation.is_significant,
        recommendation.composite = 'independent' AS is_independent,
        CASE
            WHEN is_independent AND recommendation.model != reference_model.model
                THEN recommendation.score - 1
        END AS relative_gain,
        reference_model.label AS reference_label,
        CASE
            WHEN
                getvariable('topic_map') AND models.model != getvariable('map_model')
                AND models.weighting NOT IN ('edges', 'clusters')
                THEN models.model
        END AS suggested_map_model
    FROM recommendation
    INNER JOIN models ON recommendation.model = models.model
    LEFT JOIN reference_model ON TRUE

    UNION ALL BY NAME
    SELECT
        2 AS priority, 'no_recommendation' AS kind,
        bool_or(is_independent AND is_usable) AS has_evidence
    FROM metrics
    HAVING NOT EXISTS (SELECT 1 FROM recommendation)

    UNION ALL BY NAME
    SELECT
        3 AS priority, 'citation_text_overlap' AS kind, rearranged,
        rearranged > (
            SELECT greatest(0.15, max(seed_overlap.rearranged)) FROM seed_overlap
            WHERE seed_overlap.model IN ('dc', 'ra')
        ) AS is_different,
        is_extrapolated AND ari < 0.5 AS exceeds_calibration
    FROM model_overlap
    WHERE
        model_a = 'dc' AND model_b = 'ra' AND rearranged IS NOT NULL
        AND NOT EXISTS (
            SELECT 1 FROM off_target_models
            WHERE off_target_models.model IN ('dc', 'ra')
        )

    UNION ALL BY NAME
    SELECT 4 AS priority, 'seed_variation' AS kind, reference_model.label, seed_overlap.rearranged
    FROM seed_overlap
    INNER JOIN reference_model ON seed_overlap.model = reference_model.model
    WHERE seed_overlap.rearranged IS NOT NULL

    UNION ALL BY NAME
    SELECT
        5 AS priority, 'dominance_trend' AS kind,
        cluster_count, text_count, citation_count, correlation, is_significant
    FROM compute_dominance_trend()

    UNION ALL BY NAME
    SELECT
        6 AS priority, 'off_target_models' AS kind,
        list(label ORDER BY position) AS labels,
        (SELECT count(*) FROM corpus) AS paper_count,
        (
            SELECT model_graphs.pair_count FROM model_graphs
            WHERE model_graphs.model = 'dc'
        ) AS citation_pair_count
    FROM off_target_models
    HAVING count(*) > 0

    UNION ALL BY NAME
    SELECT 7 AS priority, 'skipped_models' AS kind, labels, reason, model_position
    FROM skipped_groups
)

SELECT
    row_number() OVER (ORDER BY priority, model_position) AS position,
    * EXCLUDE (priority, model_position)
FROM candidates
ORDER BY position
