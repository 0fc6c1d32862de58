-- Whether any loaded source is synthetic.

SELECT coalesce(bool_or(is_synthetic), FALSE) AS is_synthetic
FROM sources
