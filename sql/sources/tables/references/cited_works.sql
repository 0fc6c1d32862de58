-- The works that loaded papers cite and that are not loaded. A field is NULL if no reference gives
-- it, and otherwise has the value of the most frequent variant that does.
-- Grain: one row per work.
-- Stored as: view
-- Public: Papers
-- Columns:
--   cited: Key of the work, as in citations.
--   doi: DOI of the work.
--   pmid: PMID of the work.
--   openalex_id: OpenAlex id of the work, such as W123.
--   first_author: First author, as a reference spells the name.
--   year: Year of publication.
--   source: Journal, conference or book. Web of Science also gives the title of a book here.
--   title: Title of the work.
--   citing_count: Number of loaded papers that cite it.
--   reference: Its most frequent reference, or else its identifier, as it appears in a file.

WITH citing_counts AS (
    SELECT cited, count(*) AS citing_count
    FROM citations
    ANTI JOIN documents ON citations.cited = documents.doc_id
    GROUP BY cited
),

variants AS (
    SELECT
        coalesce(work_merges.cited, work_variants.work_id) AS cited,
        { 'mention_count': mention_count, 'variant_id': variant_id } AS frequency,
        doi, first_author, year, source, title, reference
    FROM work_variants
    LEFT JOIN work_merges ON work_variants.work_id = work_merges.work_id
),

descriptions AS (
    SELECT
        cited,
        arg_max(doi, frequency) AS doi,
        arg_max(first_author, frequency) AS first_author,
        arg_max(year, frequency) AS year,
        arg_max(source, frequency) AS source,
        arg_max(title, frequency) AS title,
        arg_max(reference, frequency) AS reference
    FROM variants
    GROUP BY cited
),

identifier_mentions AS (
    SELECT unnest(cited) AS cited, unnest(cited_identifiers) AS identifier
    FROM source_records
    WHERE len(cited_identifiers) > 0
    UNION ALL
    SELECT cited, cited_identifier AS identifier FROM source_citations
),

identifiers AS (
    SELECT cited, min(identifier) AS identifier
    FROM identifier_mentions
    WHERE cited < 0
    GROUP BY cited
)

SELECT
    citing_counts.cited,
    coalesce(
        descriptions.doi,
        nullif(regexp_extract(replace(lower(identifier), '%2f', '/'), '10\.\d{3,9}[\d.]*/\S+'), '')
    ) AS doi,
    CASE
        WHEN
            citing_counts.cited > 0 AND NOT EXISTS (
                SELECT 1 FROM sources
                WHERE role = 'study' AND id_space = 'own'
            )
            THEN citing_counts.cited
    END AS pmid,
    nullif(regexp_extract(identifier, '(?:^|openalex\.org/(?:works/)?)(W\d+)$', 1), '')
        AS openalex_id,
    descriptions.first_author,
    descriptions.year,
    descriptions.source,
    descriptions.title,
    citing_counts.citing_count,
    coalesce(descriptions.reference, identifier) AS reference
FROM citing_counts
LEFT JOIN descriptions ON citing_counts.cited = descriptions.cited
LEFT JOIN identifiers ON citing_counts.cited = identifiers.cited
