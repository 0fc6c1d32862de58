-- The distribution of relatedness (Figure 1), for all models except the three EDC+RA hybrids.
-- Grain: one row per model and bin, with eight bins per decade.
-- Columns:
--   weight: Geometric midpoint of the bin.
--   pair_fraction: Fraction of the model's pairs in the bin.

WITH bins AS (
    SELECT model, floor(8 * log10(weight)) AS bin, count(*) AS pair_count
    FROM edges
    WHERE weight > 0 AND model NOT IN ('edc_ra_80', 'edc_ra_67', 'edc_ra_50')
    GROUP BY model, bin
)

SELECT
    model,
    pow(10, (bin + 0.5) / 8) AS weight,
    pair_count / sum(pair_count) OVER (PARTITION BY model) AS pair_fraction
FROM bins
ORDER BY model, bin
