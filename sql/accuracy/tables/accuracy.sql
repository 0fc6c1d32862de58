-- The paper's three metrics for each model's main run. A metric without evidence is NULL.
-- Grain: one row per model and level.
-- Public: Study
-- Columns:
--   herfindahl: Mean concentration of authoritative papers' references in clusters (Eq. 6).
--   ra_fraction: Fraction of the RA model's edge weight that is inside clusters (Eq. 7).
--   grant_fraction: Fraction of the pairs with a common grant that are in one cluster (Eq. 8).
--   paper_count: Number of corpus papers.
--   cluster_count: Number of clusters, of any size.
--   review_count: Number of authoritative papers that herfindahl is computed from.
--   ra_pair_count: Number of pairs that ra_fraction is computed from.
--   grant_count: Number of grants with two or more corpus papers.
--   grant_pair_count: Number of distinct pairs that grant_fraction is computed from.

WITH scores AS (
    SELECT
        run_id,
        level,
        max(score) FILTER (WHERE metric = 'herfindahl') AS herfindahl,
        max(score) FILTER (WHERE metric = 'ra_fraction') AS ra_fraction,
        max(score) FILTER (WHERE metric = 'grant_fraction') AS grant_fraction,
        max(denominator) FILTER (WHERE metric = 'grant_fraction') AS grant_pair_count
    FROM run_scores
    GROUP BY run_id, level
)

SELECT
    runs.model, run_levels.level, run_levels.granularity,
    scores.herfindahl, scores.ra_fraction, scores.grant_fraction,
    run_levels.paper_count, run_levels.cluster_count,
    (
        SELECT evidence_count FROM metrics
        WHERE metric = 'herfindahl'
    ) AS review_count,
    (
        SELECT evidence_count FROM metrics
        WHERE metric = 'ra_fraction'
    ) AS ra_pair_count,
    (
        SELECT evidence_count FROM metrics
        WHERE metric = 'grant_fraction'
    ) AS grant_count,
    coalesce(scores.grant_pair_count, 0)::BIGINT AS grant_pair_count
FROM runs
INNER JOIN run_levels ON runs.run_id = run_levels.run_id
LEFT JOIN scores ON run_levels.run_id = scores.run_id AND run_levels.level = scores.level
WHERE runs.is_main
ORDER BY runs.run_id, run_levels.level
