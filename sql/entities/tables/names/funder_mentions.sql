-- The funders that each paper's records and grant links name. A grant number without a funder
-- counts for NIH, NSF or UKRI if its format shows that it is theirs.
-- Grain: one row per paper and spelling.
-- Columns:
--   spelling: The funder, as it appears in the file.

WITH mentions AS (
    SELECT doc_id, unnest([award.funder FOR award IN grants]) AS spelling FROM entity_records
    UNION
    SELECT doc_id, coalesce(funder, regexp_extract(grant_id, '^(NIH|NSF|UKRI):', 1)) AS spelling
    FROM grant_mentions
)

SELECT doc_id, spelling FROM mentions
WHERE spelling != ''
