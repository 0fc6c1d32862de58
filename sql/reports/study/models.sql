-- Tables 1 and 2: each model that was built, with the published values.

SELECT
    models.label, model_weights.imputed_fraction,
    model_graphs.pair_count, model_graphs.extended_count,
    study_resolutions.resolution, study_resolutions.is_reached,
    run_levels.granularity, run_levels.sizeable_count,
    run_levels.largest_size,
    run_levels.undersized_paper_count / run_levels.paper_count AS undersized_fraction,
    relative_accuracy.herfindahl, relative_accuracy.ra_fraction, relative_accuracy.grant_fraction,
    relative_accuracy.average,
    CASE WHEN models.is_paper THEN published_results END AS paper
FROM models
INNER JOIN relative_accuracy ON models.model = relative_accuracy.model
INNER JOIN model_graphs ON models.model = model_graphs.model
INNER JOIN run_levels ON models.position = run_levels.run_id AND run_levels.level = 1
LEFT JOIN study_resolutions
    ON models.position = study_resolutions.run_id AND study_resolutions.level = 1
LEFT JOIN model_weights ON models.model = model_weights.model
LEFT JOIN published_results ON models.model = published_results.model
ORDER BY models.position
