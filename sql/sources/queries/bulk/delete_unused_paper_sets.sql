-- Delete the paper sets that no bulk source refers to.

DELETE FROM bulk_papers
WHERE paper_set NOT IN (
    SELECT paper_set FROM sources
    WHERE paper_set IS NOT NULL
)
