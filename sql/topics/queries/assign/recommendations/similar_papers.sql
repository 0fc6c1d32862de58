-- The papers that may be recommended for each related new paper: those with a topic that are not
-- retracted. similarity is the mean of the related score and, if the new paper has citation edges,
-- their weight, each divided by its largest value among these papers.
-- Input relations: nearest_papers, new_edges, decisions, target_papers.

WITH evidence AS (
    SELECT position, doc_id, score FROM nearest_papers
    UNION ALL BY NAME
    SELECT position, doc_id, citation_weight FROM new_edges
    WHERE citation_weight > 0
),

candidates AS (
    SELECT
        evidence.position,
        evidence.doc_id,
        any_value(target_papers.topic_id) AS topic_id,
        coalesce(max(evidence.score), 0)
        / max(max(evidence.score)) OVER new_paper AS relative_score,
        coalesce(max(evidence.citation_weight), 0)
        / max(max(evidence.citation_weight)) OVER new_paper AS relative_weight
    FROM evidence
    INNER JOIN decisions ON evidence.position = decisions.position
    INNER JOIN target_papers ON evidence.doc_id = target_papers.doc_id
    INNER JOIN documents ON evidence.doc_id = documents.doc_id
    WHERE
        decisions.topic_id > 0 AND target_papers.topic_id > 0
        AND documents.is_retracted IS NOT TRUE
    GROUP BY evidence.position, evidence.doc_id
    WINDOW new_paper AS (PARTITION BY evidence.position)
)

SELECT
    position,
    doc_id,
    topic_id,
    list_avg([relative_score, relative_weight]) AS similarity,
    row_number() OVER (PARTITION BY position ORDER BY similarity DESC, doc_id ASC)
        AS similarity_rank
FROM candidates
QUALIFY similarity_rank <= 100
