-- Tables 1 and 2 of Boyack & Klavans (2020), doi:10.1162/qss_a_00085, CC BY 4.0, for comparison.
-- Grain: one row per model of the paper.
-- Columns:
--   extended_millions: Cited works outside its corpus, in millions.
--   pair_millions: Pairs, in millions.
--   resolution: CPM resolution.
--   sizeable_count: Clusters of 50 or more papers.
--   mean_weight: Mean relatedness, where the paper gives it.
--   herfindahl: Relative Herfindahl index.
--   ra_fraction: Relative RA fraction.
--   grant_fraction: Relative grant fraction.
--   average: Mean of the three relative metrics.

SELECT
    published.model,
    extended_millions::DOUBLE AS extended_millions, pair_millions::DOUBLE AS pair_millions,
    resolution, sizeable_count, mean_weight::DOUBLE AS mean_weight,
    herfindahl::DOUBLE AS herfindahl, ra_fraction::DOUBLE AS ra_fraction,
    grant_fraction::DOUBLE AS grant_fraction, average::DOUBLE AS average
FROM (
    VALUES
        ('dc', NULL, 185.5, 7.813e-5, 21881, 0.02614, 0.972, 0.707, 1.156, 0.945),
        ('edc', 8.13, 323.2, 2.750e-5, 16315, 0.02772, 1.000, 0.780, 1.000, 0.927),
        ('ra', NULL, 152.4, 2.188e-4, 20128, 0.08667, 0.648, 0.988, 1.024, 0.887),
        ('edc_ra_80', 8.13, 454.4, 1.625e-4, 15551, NULL, 0.996, 0.854, 1.013, 0.954),
        ('edc_ra_67', 8.13, 454.4, 1.063e-4, 15826, NULL, 0.982, 0.894, 1.027, 0.968),
        ('edc_ra_50', 8.13, 454.4, 2.188e-5, 15377, NULL, 0.956, 0.938, 1.043, 0.979),
        ('dc_ra', NULL, 316.7, 3.875e-4, 19348, 0.07838, 0.928, 0.903, 1.159, 0.997)
) AS published (
    model, extended_millions, pair_millions, resolution, sizeable_count, mean_weight,
    herfindahl, ra_fraction, grant_fraction, average
)
