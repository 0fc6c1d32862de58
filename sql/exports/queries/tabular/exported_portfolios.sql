-- The indicators of each stored portfolio.
-- Grain: one row per portfolio.
-- Extends: portfolio_indicators

SELECT * FROM portfolio_indicators -- noqa: AM04
ORDER BY portfolio_id
