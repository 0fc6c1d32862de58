-- The number of items matched by each type of identifier.
-- Grain: one row per identifier type.
-- Parameters: portfolio_id.

SELECT matched_as, count(DISTINCT item) AS item_count
FROM portfolio_matches
WHERE portfolio_id = getvariable('portfolio_id') AND topic_id IS NOT NULL
GROUP BY matched_as
ORDER BY item_count DESC, matched_as ASC
