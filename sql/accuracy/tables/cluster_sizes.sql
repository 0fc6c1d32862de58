-- The size of every cluster, in corpus papers.
-- Grain: one row per run, level and cluster.
-- Columns:
--   is_undersized: True if it has fewer papers than the level's min_size in study_targets.

SELECT
    run_memberships.run_id,
    run_memberships.level,
    run_memberships.cluster,
    count(*) AS size,
    count(*) < any_value(study_targets.min_size) AS is_undersized
FROM run_memberships
LEFT JOIN study_targets ON run_memberships.level = study_targets.level
GROUP BY run_memberships.run_id, run_memberships.level, run_memberships.cluster
