-- The bulk files' paper sets that lack the key of a loaded paper.
-- Input relations: loaded_paper_keys.

WITH set_coverage AS (
    SELECT paper_set, count(*) AS paper_count
    FROM bulk_papers
    SEMI JOIN loaded_paper_keys ON bulk_papers.paper = loaded_paper_keys.paper
    GROUP BY paper_set
)

SELECT DISTINCT sources.paper_set
FROM sources
LEFT JOIN set_coverage ON sources.paper_set = set_coverage.paper_set
WHERE
    sources.is_bulk
    AND coalesce(set_coverage.paper_count, 0) < (SELECT count(*) FROM loaded_paper_keys)
