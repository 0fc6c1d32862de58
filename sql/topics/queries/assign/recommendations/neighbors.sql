-- The nearest papers of each new paper, as one list per row of assignments.sql.
-- Parameters: max_neighbors.
-- Input relations: new_papers, similar_papers.

WITH neighbor_lists AS (
    SELECT
        similar_papers.position,
        list(
            {
                'doc_id': documents.doc_id, 'title': documents.title, 'year': documents.year,
                'doi': documents.doi, 'topic_id': similar_papers.topic_id,
                'similarity': round(similar_papers.similarity, 2)
            } ORDER BY similar_papers.similarity_rank
        ) AS neighbors
    FROM similar_papers
    INNER JOIN documents ON similar_papers.doc_id = documents.doc_id
    WHERE similar_papers.similarity_rank <= getvariable('max_neighbors')
    GROUP BY similar_papers.position
)

SELECT coalesce(neighbor_lists.neighbors, []) AS neighbors
FROM new_papers
LEFT JOIN neighbor_lists ON new_papers.position = neighbor_lists.position
ORDER BY new_papers.position
