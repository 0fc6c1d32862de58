-- Scalar values that the report's text quotes.
-- Grain: one row.

SELECT
    (SELECT count(*) FROM selected_documents) AS loaded_count,
    (SELECT count(*) FROM corpus) AS paper_count,
    (SELECT score_origin FROM score_origin) AS score_origin,
    (SELECT seed_count FROM seed_counts) AS seed_count,
    (SELECT label FROM reference_model) AS reference_label,
    (SELECT model FROM reference_model) AS reference_model,
    (
        SELECT min_size FROM study_targets
        WHERE level = 1
    ) AS min_size,
    (SELECT max(grant_pair_count) FROM accuracy) AS grant_pair_count,
    (
        SELECT granularity FROM comparison_points
        WHERE model IN (SELECT reference_model.model FROM reference_model)
    ) AS common_granularity,
    (SELECT correlation FROM compute_dominance_trend()) AS dominance_correlation,
    'independent' IN (SELECT judge FROM fair_accuracy) AS has_independent_mean
