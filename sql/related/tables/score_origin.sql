-- The origin of the study's related scores. Loaded and local scores are never mixed.
-- Grain: one row.
-- Columns:
--   has_loaded_scores: True if related scores were loaded for any loaded paper.
--   paper_count: Papers that pass the study's other filters; all papers if none does.
--   covered_count: Those with at least `min_related_scores` loaded scores, and at least one.
--   is_loaded: True if the study uses loaded scores. This requires that they cover 90% of those
--     papers, because the study excludes the others.
--   is_shared: True if the study uses map_neighbors. This requires that 80% of papers pass its
--     other filters, so that each list retains enough neighbors.
--   needs_terms: True if the study or the topic map needs local scores.

WITH loaded_counts AS (
    SELECT doc_id, count(*) AS score_count
    FROM loaded_related_scores
    WHERE doc_id IN (SELECT selected_documents.doc_id FROM selected_documents)
    GROUP BY doc_id
),

papers AS (
    SELECT doc_id FROM corpus_candidates
    UNION ALL
    SELECT doc_id FROM selected_documents
    WHERE NOT EXISTS (SELECT 1 FROM corpus_candidates)
),

coverage AS (
    SELECT
        count(*) AS paper_count,
        count(*) FILTER (
            WHERE loaded_counts.score_count >= getvariable('min_related_scores')
        ) AS covered_count
    FROM papers
    LEFT JOIN loaded_counts ON papers.doc_id = loaded_counts.doc_id
),

origin AS (
    SELECT
        paper_count,
        covered_count,
        covered_count > 0 AND covered_count >= 0.9 * paper_count AS is_loaded,
        (SELECT count(*) FROM corpus_candidates)
        >= 0.8 * (SELECT count(*) FROM selected_documents) AS has_enough_candidates
    FROM coverage
)

SELECT
    exists(SELECT 1 FROM loaded_counts) AS has_loaded_scores,
    paper_count,
    covered_count,
    is_loaded,
    has_enough_candidates AND NOT is_loaded AS is_shared,
    getvariable('topic_map') OR (getvariable('study') AND NOT is_loaded) AS needs_terms
FROM origin
