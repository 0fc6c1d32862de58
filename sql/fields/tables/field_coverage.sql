-- How many papers, including training papers, the journal list covers.
-- Grain: one row.
-- Public: Fields of Research
-- Columns:
--   issn_count: Number of papers with an ISSN.
--   listed_count: Number of papers whose journal is in the list.
--   labelled_count: Number of papers whose journal has a field in field_definitions.
--   listed_fraction: listed_count / paper_count.
--   labelled_fraction: labelled_count / paper_count.

SELECT
    count(*) AS paper_count,
    count(*) FILTER (WHERE len(field_pool.issns) > 0) AS issn_count,
    count(journal_fields.doc_id) AS listed_count,
    count(*) FILTER (WHERE len(journal_fields.fields) > 0) AS labelled_count,
    listed_count / nullif(paper_count, 0) AS listed_fraction,
    labelled_count / nullif(paper_count, 0) AS labelled_fraction
FROM field_pool
LEFT JOIN journal_fields ON field_pool.doc_id = journal_fields.doc_id
