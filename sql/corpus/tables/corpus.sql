-- The papers of the study: those with `min_references` references and `min_related_scores` related
-- scores, within the year range and not in an excluded journal (Boyack & Klavans 2020, section 4).
-- Grain: one row per paper.
-- Public: Study

SELECT corpus_candidates.doc_id
FROM corpus_candidates
LEFT JOIN related_score_counts ON corpus_candidates.doc_id = related_score_counts.doc_id
WHERE coalesce(related_score_counts.score_count, 0) >= getvariable('min_related_scores')
ORDER BY corpus_candidates.doc_id
