-- The works outside the corpus that at least two reported papers cite, most cited first.
-- Grain: one row per work, at most eight. `covered_count` counts the papers that have references.

WITH reported_citations AS (
    SELECT citing, cited
    FROM citations
    WHERE citing IN (SELECT doc_id FROM reported_documents)
),

citing_counts AS (
    SELECT cited, count(*) AS paper_count
    FROM reported_citations
    GROUP BY cited
    HAVING count(*) >= 2
)

SELECT
    works.* REPLACE (citing_counts.paper_count AS citing_count), -- noqa: AM04
    (SELECT count(DISTINCT citing) FROM reported_citations) AS covered_count
FROM list_described_works() AS works
INNER JOIN citing_counts ON works.cited = citing_counts.cited
ORDER BY citing_counts.paper_count DESC, works.cited ASC
LIMIT 8
