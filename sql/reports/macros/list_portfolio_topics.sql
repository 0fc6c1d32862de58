-- The visible topics with the presence of the portfolio `portfolio_id`. A gap is a growing level-1
-- topic without one of its papers; gaps are ranked by the lower bound of their growth.
-- Grain: one row per topic that is not hidden.

CREATE OR REPLACE TEMP MACRO list_portfolio_topics() AS TABLE
    SELECT
        topic_overview.*, -- noqa: AM04
        portfolio_topics.* EXCLUDE (topic_id, level, label),
        topic_overview.level = 1 AND trend IS NOT DISTINCT FROM 'growing' AND paper_count = 0
            AS is_gap,
        count(*) OVER (PARTITION BY is_gap) AS gap_count,
        row_number() OVER (
            PARTITION BY is_gap ORDER BY growth_low DESC, topic_overview.topic_id ASC
        ) AS gap_rank
    FROM topic_overview
    INNER JOIN portfolio_topics ON topic_overview.topic_id = portfolio_topics.topic_id
    WHERE portfolio_id = getvariable('portfolio_id') AND NOT is_hidden
