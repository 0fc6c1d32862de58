-- The indicators and match counts of the portfolio `portfolio_id`, with the totals of the map.
-- Grain: one row. known_fraction is the fraction of papers with any entity of the portfolio's kind.

CREATE OR REPLACE TEMP MACRO summarize_portfolio() AS TABLE
    WITH match_totals AS (
        SELECT
            count(DISTINCT item) AS item_count,
            count(DISTINCT item) FILTER (WHERE topic_id IS NOT NULL) AS matched_count,
            item_count - matched_count AS unmatched_count
        FROM portfolio_matches
        WHERE portfolio_id = getvariable('portfolio_id')
    ),

    map_totals AS (
        SELECT
            count(*) AS map_topic_count,
            sum(size) AS map_paper_count,
            sum(paper_count) FILTER (WHERE is_hidden) AS hidden_count
        FROM topics
        LEFT JOIN portfolio_topics
            ON
                topics.topic_id = portfolio_topics.topic_id
                AND portfolio_id = getvariable('portfolio_id')
        WHERE topics.level = 1
    )

    SELECT
        portfolios.portfolio_id,
        portfolios.name,
        portfolios.kind AS portfolio_kind,
        portfolio_indicators.* EXCLUDE (portfolio_id, kind), -- noqa: AM04
        match_totals.*,
        map_totals.*,
        entity_coverage.paper_fraction AS known_fraction
    FROM portfolios
    LEFT JOIN portfolio_indicators ON portfolios.portfolio_id = portfolio_indicators.portfolio_id
    LEFT JOIN entity_coverage ON portfolios.kind = entity_coverage.entity
    CROSS JOIN match_totals
    CROSS JOIN map_totals
    WHERE portfolios.portfolio_id = getvariable('portfolio_id')
