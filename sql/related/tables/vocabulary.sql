-- The terms that occur in at least two papers.
-- Grain: one row per term.
-- Columns:
--   term_id: Index of the term, from 0, in alphabetical order.
--   term: A stemmed word, or `mesh:` and a complete heading.
--   paper_count: Number of papers that contain the term.
--   idf: Inverse document frequency, ln((1 + papers with text) / paper_count).

WITH frequencies AS (
    SELECT term, count(*) AS paper_count
    FROM term_counts
    GROUP BY term
    HAVING count(*) >= 2
)

SELECT
    (row_number() OVER (ORDER BY term) - 1)::INTEGER AS term_id,
    term,
    paper_count,
    ln((SELECT 1 + count(DISTINCT term_counts.doc_id) FROM term_counts) / paper_count) AS idf
FROM frequencies
