-- The models that the study does not cluster, with the reason.
-- Grain: one row per skipped model.

WITH reasons AS (
    SELECT
        models.model,
        CASE
            WHEN NOT getvariable('study') THEN 'the setting study is false'
            WHEN NOT EXISTS (SELECT 1 FROM corpus) THEN 'no paper passes the study''s filter'
            WHEN list_contains(getvariable('skip_models')::VARCHAR[], models.model)
                THEN 'the setting skip_models lists the model'
            WHEN models.weighting = 'clusters'
                THEN CASE
                    WHEN models.model NOT IN (SELECT custom_classes.model FROM custom_classes)
                        THEN 'its file has no paper of the corpus'
                END
            WHEN models.weighting IN ('atlas', 'edges')
                THEN CASE WHEN model_graphs.pair_count = 0 THEN 'it links no two corpus papers' END
            WHEN models.citation_share < 1 AND model_weights.text_total = 0
                THEN 'no two corpus papers have a related score'
            WHEN models.citation_share = 0 OR model_weights.citation_total > 0 THEN NULL
            WHEN model_weights.uses_extended
                THEN 'no corpus paper cites another, and no two cite the same work'
            ELSE 'no corpus paper cites another'
        END AS reason
    FROM models
    INNER JOIN model_graphs ON models.model = model_graphs.model
    LEFT JOIN model_weights ON models.model = model_weights.model
)

SELECT model, reason
FROM reasons
WHERE reason IS NOT NULL
