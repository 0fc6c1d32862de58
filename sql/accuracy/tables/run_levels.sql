-- Granularity and cluster counts of each run at each level.
-- Grain: one row per run and level.
-- Columns:
--   cluster_count: Number of clusters, of any size.
--   sizeable_count: Number of clusters that are not undersized.
--   undersized_paper_count: Number of papers in undersized clusters.
--   largest_size: Number of papers in the largest cluster.

SELECT
    run_id,
    level,
    compute_granularity(size) AS granularity,
    sum(size)::BIGINT AS paper_count,
    count(*) AS cluster_count,
    count(*) FILTER (WHERE NOT is_undersized) AS sizeable_count,
    coalesce(sum(size) FILTER (WHERE is_undersized), 0)::BIGINT AS undersized_paper_count,
    max(size) AS largest_size
FROM cluster_sizes
GROUP BY run_id, level
ORDER BY run_id, level
