-- Delete a stored portfolio, and return its id.
-- Parameters: name.

DELETE FROM portfolios
WHERE name = getvariable('name')
RETURNING portfolio_id
