-- The topic map's runs at one level: the main run or, unless `is_main`, those with other seeds.
-- The other seeds measure the stability of a block-wise clustering, so they stop at level 1.
-- Parameters: level, is_main, seed.

SELECT
    1 + seeds.repeat_index AS run_id,
    1 AS main_run_id,
    map_model.model,
    getvariable('seed') + seeds.repeat_index AS seed,
    (SELECT count(*) FROM map_graph) AS pair_count,
    map_targets.level, map_targets.target_kind, map_targets.target_value, map_targets.min_size,
    TRUE AS merges_small
FROM map_targets
CROSS JOIN map_model
CROSS JOIN seed_counts
CROSS JOIN range(seed_counts.seed_count) AS seeds (repeat_index)
WHERE
    map_targets.level = getvariable('level')
    AND (seeds.repeat_index = 0) = getvariable('is_main')
    AND (seeds.repeat_index = 0 OR map_targets.level = 1)
ORDER BY run_id
