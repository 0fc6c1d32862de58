-- Whether any loaded source is not synthetic.

SELECT exists(
    SELECT 1 FROM sources
    WHERE NOT is_synthetic
) AS has_real_data
