-- Delete the items of one portfolio, and of portfolios that are no longer stored.
-- Parameters: portfolio_id (NULL for none).

DELETE FROM portfolio_items
WHERE
    portfolio_id = getvariable('portfolio_id')
    OR portfolio_id NOT IN (SELECT portfolios.portfolio_id FROM portfolios)
