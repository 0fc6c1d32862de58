-- The stored portfolio with a selector.
-- Grain: one row.
-- Parameters: kind, selector.

SELECT portfolio_id, name
FROM portfolios
WHERE kind = getvariable('kind') AND selector = getvariable('selector')
