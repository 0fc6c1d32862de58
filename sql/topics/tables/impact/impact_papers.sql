-- The papers whose citations can be normalized: those with a topic and a known citation count,
-- published before the last year. Papers of the last year have had too little time to be cited.
-- Grain: one row per paper.
-- Stored as: view
-- Columns:
--   type_group: `review`, `minor` (letters, editorials and abstracts) or `article`.
--   times_cited: As in paper_centrality.

SELECT
    paper_centrality.doc_id,
    paper_centrality.topic_id,
    documents.year,
    CASE
        WHEN documents.is_review THEN 'review'
        WHEN documents.document_type IN ('letter', 'editorial', 'other') THEN 'minor'
        ELSE 'article'
    END AS type_group,
    paper_centrality.times_cited
FROM paper_centrality
INNER JOIN documents ON paper_centrality.doc_id = documents.doc_id
WHERE
    paper_centrality.has_citation_count
    AND documents.year < (
        SELECT max(map_years.year) FROM map_years
        WHERE NOT map_years.is_outlier
    )
