-- The clusterings that the study scores. Each model has a main run and one run per additional seed.
-- With several seeds and enough held-out reviews, a model also has a run without those reviews: for
-- the main seed or, if the setting `seeds` is given, for every seed.
-- Run 0 permutes the reference model's clusters, as a chance baseline.
-- Grain: one row per run.
-- Columns:
--   run_id: Identifier of the run. That of a main run is the model's position.
--   main_run_id: The model's main run. Its resolutions initialize the searches of the other runs.
--   model: Name of the model, as listed in models, or `shuffled`.
--   is_main: True for the run with the main seed and the full graph, as in memberships.
--   is_held_out: True if the run's graph excludes the held-out reviews.
--   is_leiden: False for a custom classification and for the shuffled run.

WITH variants AS (
    SELECT
        seeds.repeat_index,
        kinds.is_held_out,
        2 * seeds.repeat_index + kinds.is_held_out::INTEGER AS variant_index
    FROM seed_counts
    CROSS JOIN range(seed_counts.seed_count) AS seeds (repeat_index)
    CROSS JOIN (VALUES (FALSE), (TRUE)) AS kinds (is_held_out)
    WHERE
        NOT kinds.is_held_out
        OR (
            seed_counts.seed_count > 1
            AND (seeds.repeat_index = 0 OR getvariable('seeds') IS NOT NULL)
            AND (
                SELECT has_enough_evidence(count(*)) FROM reviews
                WHERE reviews.is_held_out
            )
        )
)

SELECT
    (100 * variants.variant_index + models.position)::INTEGER AS run_id,
    models.position AS main_run_id,
    models.model,
    (getvariable('seed') + variants.repeat_index)::INTEGER AS seed,
    variants.variant_index = 0 AS is_main,
    variants.is_held_out,
    models.weighting != 'clusters' AS is_leiden
FROM models
CROSS JOIN variants
WHERE
    models.model NOT IN (SELECT skipped_models.model FROM skipped_models)
    AND (is_leiden OR is_main)
UNION ALL
SELECT
    0 AS run_id, 0 AS main_run_id, 'shuffled' AS model, getvariable('seed') AS seed,
    FALSE AS is_main, FALSE AS is_held_out, FALSE AS is_leiden
FROM reference_model
ORDER BY run_id
