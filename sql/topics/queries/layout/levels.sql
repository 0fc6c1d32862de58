-- The levels, from the top down.

SELECT level
FROM topic_levels
ORDER BY level DESC
