-- The divisions, and the groups of split divisions, that have at least 1% of the papers.

SELECT
    shares.code,
    shares.name,
    shares.paper_fraction,
    coalesce(exact_match.field, division.field) AS field
FROM field_code_shares AS shares
LEFT JOIN field_definitions AS exact_match ON shares.code = exact_match.code
LEFT JOIN field_definitions AS division ON shares.code[:2] = division.code
WHERE shares.paper_fraction >= 0.01 AND (len(shares.code) = 2 OR is_split_division(shares.code[:2]))
ORDER BY shares.code
