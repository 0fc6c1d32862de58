-- How the topic map is clustered: its number of seeds, whether level 1 is given, and whether it
-- has the finer default of a small corpus.

SELECT
    seed_counts.seed_count,
    map_model.custom_kind = 'clusters' AS is_classification,
    (SELECT coalesce(bool_or(map_targets.is_small), FALSE) FROM map_targets) AS is_small
FROM map_model
CROSS JOIN seed_counts
