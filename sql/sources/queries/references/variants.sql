-- The rows of work_variants.

WITH mentions AS (
    SELECT reference_style AS style, unnest(raw_references) AS reference
    FROM source_records
    WHERE role = 'study' AND reference_style IS NOT NULL
),

reference_texts AS (
    SELECT
        hash_text(reference) AS variant_id, min(style) AS style, reference,
        count(*) AS mention_count
    FROM mentions
    GROUP BY reference
),

parsed AS (
    SELECT * FROM parse_wos_references('reference_texts')
    UNION ALL BY NAME
    SELECT * FROM parse_scopus_references('reference_texts')
    UNION ALL BY NAME
    SELECT * FROM parse_indexed_references('reference_texts')
    UNION ALL BY NAME
    SELECT
        hash_text(concat(source_records.source_id, ':', source_records.position))
            AS variant_id,
        0 AS mention_count,
        doc_id,
        [doi] AS dois,
        CASE
            WHEN authorships[1].family_name IS NOT NULL
                THEN concat_ws(' ', authorships[1].family_name, authorships[1].given_name)
            WHEN regexp_matches(authors[1], ',| (\p{Lu}\W*){1,3}$') THEN authors[1]
            ELSE regexp_replace(authors[1], '^(.*?) ((\p{Ll}+ )*\S+)$', '\2 \1')
        END AS first_author,
        year,
        title,
        coalesce(journal_abbreviation, journal) AS source,
        volume,
        coalesce(first_page, article_number) AS page
    FROM source_records
    INNER JOIN record_documents
        ON
            source_records.role = record_documents.role
            AND source_records.source_id = record_documents.source_id
            AND source_records.position = record_documents.position
    WHERE source_records.role = 'study'
),

normalized AS (
    SELECT
        *,
        dois[1] AS doi,
        to_alias_key('doi', dois[1]) AS doi_key,
        to_alias_key('doi', dois[2]) AS other_doi_key,
        to_alias_key('vendor', vendor_id) AS vendor_key,
        extract_surname(first_author) AS surname,
        left(to_match_key(surname), 6) AS surname_key,
        nullif(lower(left(ltrim(substr(first_author, length(surname) + 1), ', '), 1)), '')
            AS initial,
        if(doc_id IS NULL, to_match_key(title), to_title_key(title)) AS title_key,
        lower(right(regexp_extract(source, '^(?i:the )?[^\pL\pN]*.'), 1)) AS source_letter,
        to_locator_key(volume) AS volume_key,
        to_locator_key(page) AS page_key
    FROM parsed
),

paper_keys AS (
    SELECT doc_id AS alias, doc_id FROM record_documents
    WHERE role = 'study' AND doc_id < 0
    UNION
    SELECT alias, doc_id FROM aliases
    WHERE role = 'study'
),

identified AS (
    SELECT
        normalized.*,
        coalesce(normalized.doc_id, by_vendor.doc_id, by_doi.doc_id, by_other_doi.doc_id) AS paper,
        CASE
            WHEN doi_key IS NOT NULL THEN NULL
            -- Without an author, the first part may be an organization and the second the title.
            WHEN title_key IS NOT NULL AND surname_key IS NULL
                THEN concat_ws('|', title_key, year, to_match_key(source), volume_key, page_key)
            WHEN length(title_key) >= 15 THEN concat_ws('|', title_key, year, surname_key, initial)
            WHEN
                title_key IS NOT NULL OR coalesce(volume_key, page_key) IS NOT NULL
                OR source IS NOT NULL AND (surname_key IS NOT NULL OR NOT is_venue_name(source))
                THEN concat_ws(
                    '|', title_key, year, surname_key, initial, to_match_key(source), volume_key,
                    page_key
                )
        END AS description
    FROM normalized
    LEFT JOIN paper_keys AS by_vendor ON normalized.vendor_key = by_vendor.alias
    LEFT JOIN paper_keys AS by_doi ON normalized.doi_key = by_doi.alias
    LEFT JOIN paper_keys AS by_other_doi ON normalized.other_doi_key = by_other_doi.alias
)

SELECT
    variant_id, reference, mention_count::INTEGER AS mention_count,
    coalesce(paper, doi_key, vendor_key, to_alias_key('reference', description)) AS work_id,
    ((paper IS NOT NULL)::TINYINT + (coalesce(paper, doi_key, vendor_key) IS NOT NULL)::TINYINT)
        AS authority,
    doi, first_author, year, source, title, body, surname_key, initial, title_key, source_letter,
    volume_key, page_key
FROM identified
