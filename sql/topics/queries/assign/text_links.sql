-- The text relatedness of each new paper to its nearest loaded papers. is_linked is true if either
-- paper would be among the other's top_k neighbors.
-- Input relations: nearest_papers.

WITH thresholds AS (
    SELECT doc_id, score
    FROM map_ranks
    WHERE text_rank = (SELECT top_k FROM map_weights)
)

SELECT
    neighbors.position,
    neighbors.doc_id,
    neighbors.text_rank,
    neighbors.score / (SELECT max(score) FROM map_ranks) AS text,
    neighbors.text_rank <= (SELECT top_k FROM map_weights)
    OR neighbors.score > coalesce(thresholds.score, 0) AS is_linked
FROM nearest_papers AS neighbors
LEFT JOIN thresholds ON neighbors.doc_id = thresholds.doc_id
