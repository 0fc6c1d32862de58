-- The first of the year, journal and reference filters that each paper fails. A NULL year fails
-- `first_year` and `last_year`. `excluded_journals` matches a name, ignoring case, or an ISSN.
-- Grain: one row per selected paper.
-- Columns:
--   failed_filter: `years`, `journals` or `references`; NULL if the paper passes all three. It is
--     `study` for every paper if the setting `study` is false.

WITH excluded AS (
    SELECT
        list_transform(
            getvariable('excluded_journals')::VARCHAR[], LAMBDA name: upper(trim(name))
        ) AS journals
)

SELECT
    documents.doc_id,
    CASE
        WHEN NOT getvariable('study') THEN 'study'
        WHEN coalesce(documents.year, -1) < getvariable('first_year') THEN 'years'
        WHEN coalesce(documents.year, 10000) > getvariable('last_year') THEN 'years'
        WHEN
            list_has_any(excluded.journals, list_append(documents.issns, upper(documents.journal)))
            THEN 'journals'
        WHEN
            coalesce(reference_counts.reference_count, 0) < getvariable('min_references')
            THEN 'references'
    END AS failed_filter
FROM documents
INNER JOIN selected_documents ON documents.doc_id = selected_documents.doc_id
CROSS JOIN excluded
LEFT JOIN reference_counts ON documents.doc_id = reference_counts.doc_id
