-- The built-in relatedness models: the seven of Boyack & Klavans (2020), and atlas. The settings
-- validation reads the names from here. The table `models` documents the columns.

CREATE OR REPLACE TEMP MACRO list_built_in_models() AS TABLE (
    WITH built_in (position, model, label, citation_source, citation_share, top_k, weighting) AS (
        VALUES
            (1, 'dc', 'DC', 'direct', 1, 0, 'raw'),
            (2, 'edc', 'EDC', 'extended', 1, 0, 'raw'),
            (3, 'ra', 'RA', 'none', 0, 20, 'raw'),
            (4, 'edc_ra_80', 'EDC+RA 0.8', 'extended', 0.8, 20, 'raw'),
            (5, 'edc_ra_67', 'EDC+RA 0.667', 'extended', 0.667, 20, 'raw'),
            (6, 'edc_ra_50', 'EDC+RA 0.5', 'extended', 0.5, 20, 'raw'),
            (7, 'dc_ra', 'DC+RA', 'direct', 0.5, 20, 'raw'),
            (8, 'atlas', 'Atlas', 'direct', 0.5, get_atlas_constant('neighbor_count'), 'atlas')
    )

    SELECT
        position, model, label, citation_source, citation_share::DOUBLE AS citation_share, top_k,
        weighting,
        weighting = 'atlas' AS merges_small,
        position <= 7 AS is_paper
    FROM built_in
)
