-- The items that match no paper on the map, in input order.
-- Grain: one row per item.
-- Parameters: portfolio_id.

SELECT min(line_number) AS line_number, item, min(reason) AS reason
FROM portfolio_matches
WHERE portfolio_id = getvariable('portfolio_id')
GROUP BY item
HAVING count(topic_id) = 0
ORDER BY line_number, item
