-- One row per paper with the role `selected_role` and a doc_id from `first_id` to `last_id`.
-- `first_key` and `last_key` are as in record_partitions. A preprint supplies only the values that
-- its published version lacks, and never its identifiers or status.
-- Each field is the longest text or list, or the year and DOI of the format with the highest
-- precedence. Ties are broken by value, so the result is independent of the load order. Papers with
-- one record bypass the aggregation. The first two arguments name source_records and
-- record_documents.

CREATE OR REPLACE TEMP MACRO merge_records(
    records_table, matches_table, selected_role, first_id, last_id, first_key, last_key
) AS TABLE (
    WITH selected_records AS NOT MATERIALIZED (
        SELECT
            matched.doc_id,
            matched.is_only_record,
            matched.is_preprint_version,
            record.*,
            to_language_code(record.language) AS language_code,
            least(
                to_open_access_rank(record.open_access_status),
                CASE WHEN record.pmcid IS NOT NULL THEN to_open_access_rank('open') END
            ) AS open_access_rank
        FROM query_table(records_table) AS record
        INNER JOIN query_table(matches_table) AS matched
            ON record.source_id = matched.source_id AND record.position = matched.position
        WHERE
            matched.role = selected_role
            AND matched.doc_id BETWEEN first_id AND last_id
            AND is_in_key_range(record.explicit_id, first_key, last_key)
    ),

    merged AS (
        SELECT
            doc_id, pmid, doi, year, title, abstract, journal, issns, keywords, mesh, authors,
            publication_types, citation_count, relative_citation_ratio, language_code,
            open_access_rank, is_retracted
        FROM selected_records
        WHERE is_only_record
        UNION ALL
        SELECT
            doc_id,
            min(pmid) FILTER (WHERE NOT is_preprint_version) AS pmid,
            arg_min(doi, (format_rank, doi)) FILTER (WHERE NOT is_preprint_version) AS doi,
            arg_min(year, (is_preprint_version, format_rank, year)) AS year,
            arg_min(title, (is_preprint_version, -length(title), format_rank, title)) AS title,
            arg_min(abstract, (is_preprint_version, -length(abstract), format_rank, md5(abstract)))
                AS abstract,
            arg_min(journal, (-length(journal), format_rank, journal))
            FILTER (WHERE NOT is_preprint_version) AS journal,
            list_sort(list_distinct(flatten(list(issns) FILTER (WHERE NOT is_preprint_version))))
                AS issns,
            arg_min(keywords, (-len(keywords), format_rank, keywords)) AS keywords,
            arg_min(mesh, (-len(mesh), format_rank, mesh)) AS mesh,
            arg_min(authors, (is_preprint_version, -len(authors), format_rank, authors)) AS authors,
            arg_min(
                publication_types,
                (is_preprint_version, publication_types = [], format_rank, publication_types)
            ) AS publication_types,
            arg_min(citation_count, (is_preprint_version, format_rank, -citation_count))
                AS citation_count,
            max(relative_citation_ratio) AS relative_citation_ratio,
            arg_min(language_code, (format_rank, language_code)) AS language_code,
            min(open_access_rank) FILTER (WHERE NOT is_preprint_version) AS open_access_rank,
            bool_or(
                is_retracted
                OR is_marked_retracted(join_type_names(publication_types), lower(title))
            ) FILTER (WHERE NOT is_preprint_version) AS is_retracted
        FROM selected_records
        WHERE NOT is_only_record
        GROUP BY doc_id
    ),

    normalized AS (
        SELECT *, join_type_names(publication_types) AS type_names, lower(title) AS lower_title
        FROM merged
    ),

    classified AS (
        SELECT
            *, to_document_type(type_names, lower_title, abstract IS NOT NULL, doi) AS document_type
        FROM normalized
    )

    SELECT
        doc_id, pmid, doi, year, title, abstract, journal, issns, keywords, mesh, authors,
        publication_types,
        document_type IS NOT DISTINCT FROM 'review' AS is_review,
        citation_count, relative_citation_ratio, document_type,
        language_code AS language,
        coalesce(is_retracted, FALSE) OR is_marked_retracted(type_names, lower_title)
            AS is_retracted,
        list_open_access_statuses()[open_access_rank] != 'closed' AS is_open_access,
        list_open_access_statuses()[open_access_rank] AS open_access_status
    FROM classified
    ORDER BY doc_id
)
