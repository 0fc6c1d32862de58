-- The change in each topic's fraction of all papers between the two periods of growth_periods.
-- Grain: one row per topic with a paper in either period.
-- Papers of one journal are not independent, so the interval uses the larger of Katz's standard
-- error and that of a jackknife over journals. A trend must also be significant at a false
-- discovery rate of 5% within its level (Benjamini & Hochberg), exceed a factor of 1.1, and have at
-- least ten papers in the period with the larger share. A burst that has ended is not growing.
-- Public: Trends
-- Columns:
--   earlier_count: Number of the topic's papers in the earlier period.
--   recent_count: Number of the topic's papers in the recent period.
--   earlier_share: The topic's fraction of all papers in the earlier period.
--   recent_share: The topic's fraction of all papers in the recent period.
--   growth: recent_share / earlier_share; 1 is no change.
--   growth_low: Lower bound of the 95% confidence interval of growth.
--   growth_high: Upper bound of that interval.
--   trend: `growing`, `shrinking` or `unclear`.
--   is_new: True for a growing topic whose share rose at least fivefold, and whose papers before
--     the recent period number at most a tenth of those in it.

WITH estimates AS (
    SELECT
        counts.*,
        topic_tree.level,
        counts.topic_id IN (SELECT burst_topics.topic_id FROM burst_topics) AS is_burst,
        earlier_count / earlier_total AS earlier_share,
        recent_count / recent_total AS recent_share,
        compute_share_ratio(recent_count, recent_total, earlier_count, earlier_total) AS katz,
        greatest(growth_errors.jackknife_error, 1e-6) AS jackknife_error,
        (earlier_count + recent_count) / (earlier_total + recent_total) AS pooled_share,
        1 / earlier_total + 1 / recent_total AS inverse_size
    FROM period_counts AS counts
    CROSS JOIN growth_periods
    INNER JOIN topic_tree ON counts.topic_id = topic_tree.topic_id
    LEFT JOIN growth_errors ON counts.topic_id = growth_errors.topic_id
),

tests AS (
    SELECT
        *,
        exp(1.96 * greatest(katz.error, jackknife_error)) AS interval_factor,
        -- Katz's test loses its power as a count nears 0, so the score test replaces it there.
        CASE
            WHEN least(earlier_count, recent_count) >= 5 THEN katz.p_value
            ELSE compute_p_value(
                (recent_share - earlier_share)
                / sqrt(pooled_share * (1 - pooled_share) * inverse_size)
            )
        END AS count_p_value,
        greatest(count_p_value, compute_p_value(ln(katz.ratio) / jackknife_error)) AS p_value
    FROM estimates
),

ranked AS (
    SELECT
        *,
        p_value <= 0.05 * cume_dist() OVER (PARTITION BY level ORDER BY p_value)
            AS is_below_threshold
    FROM tests
)

SELECT
    topic_id,
    earlier_count,
    recent_count,
    earlier_share,
    recent_share,
    katz.ratio AS growth,
    growth / interval_factor AS growth_low,
    growth * interval_factor AS growth_high,
    CASE
        WHEN NOT bool_or(is_below_threshold) OVER (PARTITION BY level ORDER BY p_value DESC)
            THEN 'unclear'
        WHEN
            growth_low > 1 AND recent_share > earlier_share * 1.1 AND recent_count >= 10
            AND NOT is_burst
            THEN 'growing'
        WHEN growth_high < 1 AND recent_share < earlier_share / 1.1 AND earlier_count >= 10
            THEN 'shrinking'
        ELSE 'unclear'
    END AS trend,
    trend = 'growing' AND growth >= 5 AND 10 * prior_count <= recent_count AS is_new
FROM ranked
