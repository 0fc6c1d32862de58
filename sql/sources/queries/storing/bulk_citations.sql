-- The valid citations of a bulk file whose citing paper is in the paper set.
-- Parameters: paper_set.
-- Input relations: staged (the result of a staging query).

SELECT source_id, citing, cited, cited_identifier
FROM staged
WHERE
    skip_reason IS NULL
    AND citing IN (
        SELECT paper FROM bulk_papers
        WHERE paper_set = getvariable('paper_set')
    )
