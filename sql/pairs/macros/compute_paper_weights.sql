-- For each of `papers`: the weight of one reference (1/nref, Eq. 1), and the score imputed to cited
-- works that are not in its list in `scores` (half the list's minimum).

CREATE OR REPLACE TEMP MACRO compute_paper_weights(papers, scores) AS TABLE (
    WITH min_scores AS (
        SELECT doc_id, min(score) AS min_score
        FROM query_table(scores)
        GROUP BY doc_id
    )

    SELECT
        members.doc_id,
        1 / reference_counts.reference_count AS reference_weight,
        min_scores.min_score / 2 AS imputed_score
    FROM query_table(papers) AS members
    LEFT JOIN reference_counts ON members.doc_id = reference_counts.doc_id
    LEFT JOIN min_scores ON members.doc_id = min_scores.doc_id
)
