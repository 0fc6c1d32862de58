-- The number of seeds per model: the setting `seeds`, or else 3 up to 100,000 papers and 1 above.
-- Grain: one row.
-- Columns:
--   seed_count: Number of seeds, including the main seed.

SELECT coalesce(getvariable('seeds'), CASE WHEN count(*) <= 100000 THEN 3 ELSE 1 END) AS seed_count
FROM selected_documents
