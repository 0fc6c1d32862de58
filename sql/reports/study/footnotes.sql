-- The conditions and lists of the notes under the tables. An empty list is NULL.
-- Grain: one row.

SELECT
    (
        SELECT bool_or(NOT study_resolutions.is_reached) FROM study_resolutions
        INNER JOIN models ON study_resolutions.run_id = models.position
        WHERE study_resolutions.level = 1
    ) AS has_off_target_model,
    (SELECT bool_or(is_extrapolated) FROM model_overlap) AS has_extrapolated_overlap,
    (SELECT bool_or(rearranged IS NULL) FROM model_overlap) AS has_uncalibrated_overlap,
    (
        SELECT list(evidence_unit ORDER BY position) FROM metrics
        WHERE
            baseline IS NULL AND NOT is_usable
            AND (metric != 'held_out_herfindahl' OR (SELECT seed_count > 1 FROM seed_counts))
            AND metric NOT IN (SELECT compared.metric FROM list_compared_metrics() AS compared)
    ) AS missing_evidence_units,
    (
        SELECT list(models.label ORDER BY models.position) FROM models
        INNER JOIN relative_accuracy ON models.model = relative_accuracy.model
        WHERE models.model NOT IN (
            SELECT fair_accuracy.model FROM fair_accuracy
            WHERE fair_accuracy.ratio IS NOT NULL
        )
    ) AS uncompared_model_labels
