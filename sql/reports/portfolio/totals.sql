-- The indicators and match counts of the portfolio, with the corresponding totals of the map.
-- Grain: one row.
-- Parameters: portfolio_id.

SELECT * FROM summarize_portfolio() -- noqa: AM04
