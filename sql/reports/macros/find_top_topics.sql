-- The drawn topic with the highest value of each metric, among values based on 20 or more papers.
-- Impact is ranked by its lower bound, so that one highly cited paper does not decide it. It
-- must exceed 1 after a Bonferroni correction, since some of many topics always do by chance.
-- Grain: one row per metric; none if fewer than two topics are drawn.

CREATE OR REPLACE TEMP MACRO find_top_topics() AS TABLE
    WITH drawn_topics AS (
        SELECT * FROM list_page_topics() -- noqa: AM04
        WHERE is_drawn
    ),

    metrics AS (
        SELECT *, 'rcr' AS metric, median_rcr AS value FROM drawn_topics
        WHERE rated_count >= 20
        UNION ALL
        SELECT *, 'impact' AS metric, impact_low AS value FROM drawn_topics
        WHERE
            impact_count >= 20
            AND CASE
                WHEN impact_low > 1
                    THEN
                        compute_p_value(1.96 * ln(impact) / greatest(ln(impact / impact_low), 1e-3))
                        < 0.05 / (SELECT count(tested.impact_low) FROM drawn_topics AS tested)
            END
        UNION ALL
        SELECT *, 'grants' AS metric, funded_count / size AS value FROM drawn_topics
        WHERE funded_count >= 20
        UNION ALL
        SELECT *, 'cohesion' AS metric, cohesion AS value FROM drawn_topics
        WHERE size >= 20 AND cohesion > 0
    )

    SELECT
        metric, value, topic_id, label, rated_count, impact, impact_low, impact_high, impact_count
    FROM metrics
    WHERE (SELECT count(*) FROM drawn_topics) > 1
    QUALIFY row_number() OVER (PARTITION BY metric ORDER BY value DESC, topic_id ASC) = 1
