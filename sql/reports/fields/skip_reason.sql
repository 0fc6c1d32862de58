-- The reason that the report is skipped; no row if there are field models.

SELECT reason FROM field_readiness
WHERE reason IS NOT NULL
