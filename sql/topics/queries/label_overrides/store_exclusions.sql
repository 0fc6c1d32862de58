-- Add terms to excluded_terms and remove others. Terms are compared in normalized form.
-- Parameters: excluded, allowed (lists of terms).

DELETE FROM excluded_terms
WHERE normalize_phrase(term) IN (
    SELECT normalize_phrase(unnest(getvariable('allowed') || getvariable('excluded')))
);

INSERT INTO excluded_terms
SELECT DISTINCT trim(term)
FROM (SELECT unnest(getvariable('excluded')::VARCHAR[]) AS term) AS new_terms
WHERE normalize_phrase(term) != ''
