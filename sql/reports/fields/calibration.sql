-- The reliability curve of `best` in each split, and the diagonal of perfect calibration.
-- Bins with fewer than 20 predictions are omitted.

SELECT
    CASE WHEN split = 'journal' THEN 'Journals held out' ELSE 'Random split' END AS series,
    CASE WHEN split = 'journal' THEN 0 ELSE 2 END AS style,
    probability AS x,
    hit_fraction AS y
FROM field_calibration
WHERE model = 'best' AND prediction_count >= 20
UNION ALL
SELECT 'Ideal' AS series, 8 AS style, unnest([0, 1]) AS x, x AS y
ORDER BY style, x
