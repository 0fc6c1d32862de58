-- Metadata availability among the papers of each journal-level field (Jeangirard's Figure 1).
-- Grain: one row per field with papers, including training papers.
-- Public: Fields of Research
-- Columns:
--   abstract_fraction: Fraction with an abstract.
--   keywords_fraction: Fraction with keywords.
--   mesh_fraction: Fraction with MeSH headings.
--   two_of_three_fraction: Fraction with at least two of those three.

WITH papers AS (
    SELECT
        unnest(journal_fields.fields) AS field,
        (coalesce(field_pool.abstract, '') <> '')::INTEGER AS has_abstract,
        (len(field_pool.keywords) > 0)::INTEGER AS has_keywords,
        (len(field_pool.mesh) > 0)::INTEGER AS has_mesh
    FROM field_pool
    INNER JOIN journal_fields ON field_pool.doc_id = journal_fields.doc_id
)

SELECT
    field,
    count(*) AS paper_count,
    avg(has_abstract) AS abstract_fraction,
    avg(has_keywords) AS keywords_fraction,
    avg(has_mesh) AS mesh_fraction,
    avg((has_abstract + has_keywords + has_mesh >= 2)::INTEGER) AS two_of_three_fraction
FROM papers
GROUP BY field
ORDER BY field
