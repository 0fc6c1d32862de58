-- The mean edge weight of each built model for which the paper publishes one (Figure 1).

SELECT
    models.label,
    model_graphs.total_weight / nullif(model_graphs.pair_count, 0) AS mean_weight,
    published_results.mean_weight AS paper_mean_weight
FROM models
INNER JOIN relative_accuracy ON models.model = relative_accuracy.model
INNER JOIN model_graphs ON models.model = model_graphs.model
INNER JOIN published_results ON models.model = published_results.model
WHERE models.is_paper AND published_results.mean_weight IS NOT NULL
ORDER BY models.position
