-- The topics that have portfolio papers: at each level, the 2,000 with the most.
-- Grain: one row per topic.
-- Parameters: portfolio_id.

SELECT
    level, noun, label, colour, paper_count, fractional_count, portfolio_share, topic_share,
    specialisation, specialisation_low, specialisation_high, is_focus, impact, impact_low,
    impact_high, earlier_count, recent_count, growth, trend, is_new,
    paper_count / max(paper_count) OVER (PARTITION BY level) AS bar_fraction,
    count(*) OVER (PARTITION BY level) AS level_topic_count
FROM list_portfolio_topics()
WHERE paper_count > 0
QUALIFY row_number() OVER (PARTITION BY level ORDER BY paper_count DESC, topic_id ASC) <= 2000
ORDER BY level ASC, paper_count DESC, topic_id ASC
