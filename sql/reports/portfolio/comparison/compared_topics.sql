-- The portfolios side by side, in the 25 topics of each level that hold the most of any of them.
-- Grain: one row per topic; `cells` has one entry per portfolio, in the order of portfolio_ids.
-- Parameters: portfolio_ids.

SELECT
    topic_overview.level,
    any_value(noun) AS noun,
    any_value(topic_overview.label) AS label,
    any_value(colour) AS colour,
    list(
        {
            'paper_count': paper_count, 'specialisation': specialisation, 'is_focus': is_focus,
            'impact': if(impact_low IS NULL, NULL, impact)
        }
        ORDER BY list_position(getvariable('portfolio_ids'), portfolio_id)
    ) AS cells,
    row_number() OVER (
        PARTITION BY topic_overview.level
        ORDER BY max(portfolio_share) DESC, topic_overview.topic_id ASC
    ) AS position
FROM topic_overview
INNER JOIN portfolio_topics ON topic_overview.topic_id = portfolio_topics.topic_id
WHERE list_contains(getvariable('portfolio_ids'), portfolio_id) AND NOT is_hidden
GROUP BY topic_overview.level, topic_overview.topic_id
HAVING sum(paper_count) > 0
QUALIFY position <= 25
ORDER BY topic_overview.level, position
