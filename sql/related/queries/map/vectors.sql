-- The term vectors of the topic map's neighbor search. Empty if nothing reads map_neighbors.
-- Parameters: topic_map.

SELECT doc_id, term_id, weight
FROM paper_terms
WHERE getvariable('topic_map') OR (SELECT is_shared FROM score_origin)
