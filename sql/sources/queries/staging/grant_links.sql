-- Clean a batch of grant links. grant_mentions splits a list of numbers.
-- Input relations: batch.

WITH parsed_rows AS (
    SELECT
        source_id,
        line,
        coalesce(clean_pmid(pmid), to_paper_key(paper)) AS paper,
        to_alias_key('doi', clean_doi(doi)) AS doi_key,
        trim(number) AS number,
        clean_text(funder) AS funder,
        CASE WHEN clean_pmid(pmid) IS NOT NULL THEN 'pmid' END AS id_space,
        coalesce(describe_id_corruption(batch.paper), describe_id_corruption(pmid)) AS error_message
    FROM batch
)

SELECT
    *,
    CASE
        WHEN paper IS NULL AND doi_key IS NULL THEN 'no PMID, DOI or id'
        WHEN clean_text(number) IS NULL THEN 'no grant number'
    END AS skip_reason,
    NULL::VARCHAR AS warning
FROM parsed_rows
