-- The growing topics without a portfolio paper: the 200 with the clearest growth.
-- Grain: one row per topic.
-- Parameters: portfolio_id.

SELECT
    label, colour, earlier_count, recent_count, growth, growth_low, growth_high, trend, is_new,
    gap_count
FROM list_portfolio_topics()
WHERE is_gap AND gap_rank <= 200
ORDER BY gap_rank
