-- The valid grant links of a bulk file whose paper is in the paper set.
-- Parameters: paper_set.
-- Input relations: staged (the result of a staging query).

WITH set_members AS NOT MATERIALIZED (
    SELECT paper FROM bulk_papers
    WHERE paper_set = getvariable('paper_set')
)

SELECT source_id, paper, doi_key, number, funder
FROM staged
WHERE
    skip_reason IS NULL
    AND (paper IN (SELECT paper FROM set_members) OR doi_key IN (SELECT paper FROM set_members))
