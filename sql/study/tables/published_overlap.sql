-- Tables 3 and 5 of Boyack & Klavans (2020), doi:10.1162/qss_a_00085, CC BY 4.0, for comparison.
-- Grain: one row per pair of the paper's models.
-- Columns:
--   rearranged: Fraction of papers whose shuffling gives this ARI.

SELECT published.model_a, model_b, ari::DOUBLE AS ari, rearranged::DOUBLE AS rearranged
FROM (
    VALUES
        ('dc', 'edc', 0.457, 0.324),
        ('dc', 'ra', 0.289, 0.463),
        ('dc', 'edc_ra_80', 0.432, 0.343),
        ('dc', 'edc_ra_67', 0.423, 0.350),
        ('dc', 'edc_ra_50', 0.391, 0.376),
        ('dc', 'dc_ra', 0.555, 0.254),
        ('edc', 'ra', 0.261, 0.489),
        ('edc', 'edc_ra_80', 0.699, 0.163),
        ('edc', 'edc_ra_67', 0.647, 0.195),
        ('edc', 'edc_ra_50', 0.570, 0.244),
        ('edc', 'dc_ra', 0.438, 0.338),
        ('ra', 'edc_ra_80', 0.298, 0.455),
        ('ra', 'edc_ra_67', 0.334, 0.423),
        ('ra', 'edc_ra_50', 0.376, 0.388),
        ('ra', 'dc_ra', 0.469, 0.315),
        ('edc_ra_80', 'edc_ra_67', 0.744, 0.137),
        ('edc_ra_80', 'edc_ra_50', 0.665, 0.184),
        ('edc_ra_80', 'dc_ra', 0.473, 0.313),
        ('edc_ra_67', 'edc_ra_50', 0.734, 0.143),
        ('edc_ra_67', 'dc_ra', 0.504, 0.289),
        ('edc_ra_50', 'dc_ra', 0.514, 0.283)
) AS published (model_a, model_b, ari, rearranged)
