-- The papers of the files to assign, read from the temporary warehouse that they were loaded into.
-- text_references has the parsed fields of the references that were given as text.

WITH variants AS (
    SELECT
        coalesce(work_merges.cited, work_variants.work_id) AS cited, work_variants.work_id,
        variant_id, title_key, surname_key, year, volume_key, page_key
    FROM work_variants
    LEFT JOIN work_merges ON work_variants.work_id = work_merges.work_id
),

reference_lists AS (
    SELECT
        citations.citing AS doc_id,
        list(DISTINCT citations.cited ORDER BY citations.cited) AS cited,
        list(variants) FILTER (WHERE variants.cited IS NOT NULL) AS text_references
    FROM citations
    LEFT JOIN variants ON citations.cited = variants.cited
    GROUP BY citations.citing
),

orcid_lists AS (
    SELECT
        doc_id,
        flatten(list([
            upper(regexp_extract(author.orcid, '(\d{4}-){3}\d{3}[\dXx]')) FOR author IN authorships
            IF author.orcid IS NOT NULL
        ])) AS orcids
    FROM source_records
    INNER JOIN record_documents
        ON
            source_records.source_id = record_documents.source_id
            AND source_records.position = record_documents.position
    GROUP BY doc_id
)

SELECT
    documents.doc_id, pmid, doi, year, title, abstract, mesh, authors, orcids,
    coalesce(cited, []) AS cited, text_references
FROM documents
LEFT JOIN reference_lists ON documents.doc_id = reference_lists.doc_id
LEFT JOIN orcid_lists ON documents.doc_id = orcid_lists.doc_id
ORDER BY documents.doc_id
