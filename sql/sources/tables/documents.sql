-- The loaded papers, each with the most complete value of each field among its sources.
-- The thesaurus is applied to journal, keywords, countries, institutions and funders.
-- Grain: one row per paper. Lists are empty, never NULL.
-- Partitions: record_partitions
-- Public: Papers
-- Columns:
--   countries: ISO 3166 alpha-2 codes of the countries of the authors' addresses.
--   institutions: The authors' institutions.
--   funders: The acknowledged funders, with or without a grant number.

WITH entity_lists AS (
    SELECT
        doc_id,
        list_sort(list(name) FILTER (WHERE entity = 'country')) AS countries,
        list_sort(list(name) FILTER (WHERE entity = 'institution')) AS institutions,
        list_sort(list(name) FILTER (WHERE entity = 'funder')) AS funders
    FROM document_entities
    WHERE doc_id BETWEEN getvariable('first_id') AND getvariable('last_id')
    GROUP BY doc_id
)

SELECT
    papers.* REPLACE ( -- noqa: AM04
        if(thesaurus.label IS NULL, papers.journal, thesaurus.replace_by) AS journal,
        coalesce(keyword_corrections.corrected_keywords, papers.keywords) AS keywords
    ),
    coalesce(entity_lists.countries, []) AS countries,
    coalesce(entity_lists.institutions, []) AS institutions,
    coalesce(entity_lists.funders, []) AS funders
FROM
    merge_records(
        'source_records', 'record_documents', 'study', getvariable('first_id'),
        getvariable('last_id'), getvariable('first_key'), getvariable('last_key')
    ) AS papers
LEFT JOIN entity_lists ON papers.doc_id = entity_lists.doc_id
LEFT JOIN thesaurus ON lower(papers.journal) = thesaurus.label
LEFT JOIN keyword_corrections ON papers.keywords = keyword_corrections.keywords
ORDER BY papers.doc_id
