-- Spearman's rank correlation between the size of DC+RA's clusters and their text minus citation
-- cohesion. It is positive if text matters more in large clusters. The 95% test uses Fisher's
-- transformation with the variance 1.06 / (n - 3) of Fieller, Hartley and Pearson (1957).
-- Grain: one row; none with too few clusters, or if either variable is constant.

CREATE OR REPLACE TEMP MACRO compute_dominance_trend() AS TABLE (
    WITH ranks AS (
        -- Equal values get the mean of their ranks.
        SELECT
            difference,
            rank() OVER (ORDER BY size) + (count(*) OVER (PARTITION BY size) - 1) / 2 AS size_rank,
            rank() OVER (ORDER BY difference) + (count(*) OVER (PARTITION BY difference) - 1) / 2
                AS difference_rank
        FROM cluster_dominance
        WHERE model = 'dc_ra' AND size_bin IS NOT NULL AND difference IS NOT NULL
    )

    SELECT
        count(*) AS cluster_count,
        count(*) FILTER (WHERE difference > 0) AS text_count,
        count(*) FILTER (WHERE difference < 0) AS citation_count,
        corr(size_rank, difference_rank ORDER BY size_rank, difference_rank) AS correlation,
        abs(correlation) > tanh(1.96 * sqrt(1.06 / greatest(cluster_count - 3, 1)))
            AS is_significant
    FROM ranks
    HAVING has_enough_evidence(cluster_count) AND isfinite(correlation)
)
