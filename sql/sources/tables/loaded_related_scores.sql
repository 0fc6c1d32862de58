-- Related-article scores from input files, for the loaded papers.
-- Grain: one row per ordered pair; no self links. The neighbour need not be in documents.
-- Stored as: view

SELECT scores.doc_id, scores.neighbor_id, scores.score
FROM (
    SELECT source_scores.paper AS doc_id, source_scores.neighbor AS neighbor_id, source_scores.score
    FROM source_scores
    ANTI JOIN merged_scores
        ON
            source_scores.paper = merged_scores.doc_id
            AND source_scores.neighbor = merged_scores.neighbor_id
    WHERE source_scores.paper >= 0 AND source_scores.neighbor >= 0
    UNION ALL
    SELECT doc_id, neighbor_id, score FROM merged_scores
) AS scores
SEMI JOIN documents ON scores.doc_id = documents.doc_id
