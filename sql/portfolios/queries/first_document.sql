-- A paper of the portfolio.
-- Grain: one row; none if the portfolio has no paper on the map.
-- Parameters: portfolio_id.

SELECT doc_id
FROM portfolio_documents
WHERE portfolio_id = getvariable('portfolio_id')
ORDER BY doc_id
LIMIT 1
