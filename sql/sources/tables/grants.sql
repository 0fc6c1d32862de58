-- The grants that loaded papers acknowledge.
-- Grain: one row per grant.
-- Public: Papers
-- Columns:
--   funder: NIH, NSF, UKRI, or else the name in the file; NULL if no source names a funder.

SELECT
    grant_id,
    coalesce(nullif(regexp_extract(grant_id, '^(NIH|NSF|UKRI):', 1), ''), min(funder)) AS funder
FROM grant_mentions
WHERE grant_id IS NOT NULL
GROUP BY grant_id
ORDER BY grant_id
