-- Each reference that was loaded as text, with the work that it resolves to.
-- Grain: one row per distinct text.
-- Stored as: view
-- Public: Papers
-- Columns:
--   reference: The reference as it appears in the file.
--   mention_count: Number of times that it appears.
--   cited: The doc_id of a loaded paper or a key of cited_works; NULL if the reference has too
--     little to identify a work.
--   rule: The rule that joined it to another variant of the work; else `identifier` if it has a DOI
--     or a database's id; else NULL.

SELECT
    reference,
    mention_count,
    coalesce(work_merges.cited, work_variants.work_id) AS cited,
    coalesce(work_merges.rule, CASE WHEN work_variants.authority > 0 THEN 'identifier' END) AS rule
FROM work_variants
LEFT JOIN work_merges ON work_variants.work_id = work_merges.work_id
WHERE reference IS NOT NULL
