-- Clean a batch of records. Every staging query adds `skip_reason` (the row is only counted),
-- `warning` (it is stored and counted), `error_message` (the load fails) and `id_space` (the kind
-- of the row's integer id).
-- Parameters: role; format_precedence (format names, highest precedence first).
-- Input relations: batch.

WITH cleaned AS (
    SELECT
        * REPLACE (
            coalesce(clean_pmid(pmid), split_pmids(pmid)[1]) AS pmid,
            coalesce(clean_doi(doi), clean_doi(external_id)) AS doi,
            coalesce(clean_title(title), clean_title(vernacular_title)) AS title,
            clean_abstract(abstract) AS abstract,
            clean_authorships(authorships, authors) AS authorships
        ),
        len(split_pmids(pmid)) > 1 AS has_several_pmids,
        clean_text(pmid) AS raw_pmid,
        clean_text(relative_citation_ratio) AS raw_ratio,
        to_openalex_key(external_id) AS openalex_key,
        CASE
            WHEN regexp_full_match(external_id, '\d{1,18}') THEN external_id::BIGINT
            WHEN clean_doi(external_id) IS NULL AND to_openalex_key(external_id) IS NULL
                THEN to_paper_key(external_id)
        END AS external_key
    FROM batch
)

SELECT
    source_id,
    line,
    position,
    getvariable('role') AS role,
    format,
    list_position(getvariable('format_precedence'), format) AS format_rank,
    line AS line_number,
    CASE
        WHEN
            coalesce(pmid, external_key, openalex_key) IS NULL
            AND coalesce(doi, clean_text(vendor_id)) IS NULL
            AND coalesce(title, abstract) IS NOT NULL
            THEN to_alias_key(
                'record',
                concat_ws('|', title, abstract, year, journal, authors, volume, issue, first_page)
            )
    END AS text_key,
    coalesce(
        pmid,
        external_key,
        CASE
            WHEN text_key IS NOT NULL
                THEN to_alias_key('text', concat_ws('|', title, abstract, year))
        END
    ) AS explicit_id,
    to_alias_key('vendor', clean_text(vendor_id)) AS vendor_key,
    to_alias_key('doi', doi) AS doi_key,
    openalex_key,
    version,
    revised,
    file_number,
    coalesce(is_deletion, FALSE) AS is_deletion,
    pmid,
    doi,
    try_cast(
        regexp_extract(
            -- In a year, a point before three digits can only separate thousands.
            coalesce(clean_integer(regexp_replace(year, '^([12])\.', '\1,'))::VARCHAR, year),
            '(?:^|\D)(1[5-9]\d\d|20\d\d)(?:\D|$|\d{4}$)',
            1
        ) AS INTEGER
    ) AS year,
    title,
    abstract,
    clean_text(journal) AS journal,
    list_sort(list_distinct([clean_issn(issn) FOR issn IN coalesce(issns, [])])) AS issns,
    clean_list(keywords) AS keywords,
    clean_list(mesh) AS mesh,
    clean_list(remove_emails(authors)) AS authors,
    clean_list(publication_types) AS publication_types,
    try_cast(clean_integer(citation_count) AS INTEGER) AS citation_count,
    clean_number(relative_citation_ratio) AS relative_citation_ratio,
    list_concat([to_paper_key(work) FOR work IN clean_list(cited)], cited_pmids) AS cited,
    -- An integer id is its own key, so a list of integers is not stored twice.
    CASE
        WHEN regexp_matches(array_to_string(cited, ''), '[^\d\s]') THEN clean_list(cited)
    END AS cited_identifiers,
    [to_alias_key('doi', clean_doi(work)) FOR work IN cited_dois] AS cited_dois,
    [
        { 'number': nullif(trim(award.number), ''), 'funder': clean_text(award.funder) }
        FOR award IN grants IF trim(award.number) != '' OR clean_text(award.funder) IS NOT NULL
    ] AS grants,
    clean_text(vendor_id) AS vendor_id,
    'PMC' || nullif(regexp_extract(pmcid, '[1-9]\d*'), '') AS pmcid,
    clean_text(journal_abbreviation) AS journal_abbreviation,
    clean_text(volume) AS volume,
    clean_text(issue) AS issue,
    clean_text(regexp_replace(first_page, '(\d\pL?)\s*[-–—,;].*', '\1')) AS first_page,
    clean_text(article_number) AS article_number,
    clean_text(language) AS language,
    clean_text(open_access_status) AS open_access_status,
    is_retracted,
    authorships,
    remove_duplicates(
        coalesce(
            nullif(clean_list(remove_emails(affiliations)), []),
            flatten([authorship.affiliations FOR authorship IN authorships]),
            []
        )
    ) AS affiliations,
    [
        struct_update(institution, name := remove_emails([institution.name])[1])
        FOR institution IN institutions IF clean_list(remove_emails([institution.name])) != []
    ] AS institutions,
    clean_list(countries) AS countries,
    clean_text(reference_style) AS reference_style,
    clean_list(raw_references) AS raw_references,
    CASE
        WHEN pmid IS NOT NULL THEN 'pmid'
        WHEN external_key >= 0 THEN 'own'
    END AS id_space,
    CASE
        WHEN coalesce(explicit_id, doi_key, openalex_key, vendor_key) IS NULL
            THEN 'no identifier and no text'
        WHEN
            explicit_id = external_key AND external_key < 0
            AND coalesce(title, abstract, doi) IS NULL
            THEN 'no text, and an id that is not a number'
    END AS skip_reason,
    CASE
        WHEN has_several_pmids THEN 'Records with several PMIDs (the first is used)'
    END AS warning,
    CASE
        WHEN pmid IS NULL AND raw_pmid != '0'
            THEN format('"{}" is not a PMID', raw_pmid[:60])
        WHEN clean_number(raw_ratio) IS NULL AND raw_ratio IS NOT NULL
            THEN format('the citation ratio "{}" is not a valid number', raw_ratio[:60])
        WHEN clean_integer(citation_count) IS NULL AND clean_text(citation_count) IS NOT NULL
            THEN format('the citation count "{}" is not a valid integer', citation_count[:60])
        ELSE describe_id_corruption(external_id)
    END AS error_message
FROM cleaned
