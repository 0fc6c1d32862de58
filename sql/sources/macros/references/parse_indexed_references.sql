-- The fields of the references in the relation `references_table` that have a database's id.
-- Lens gives the id alone. Dimensions gives
-- "[Authors]|[author ids]|Source|Year|Volume|Issue|Pages|DOI|id|times cited".

CREATE OR REPLACE TEMP MACRO parse_indexed_references(references_table) AS TABLE (
    WITH split_references AS (
        SELECT variant_id, reference, mention_count, style, string_split(reference, '|') AS fields
        FROM query_table(references_table)
        WHERE style IN ('dimensions', 'lens')
    )

    SELECT
        variant_id,
        reference,
        mention_count,
        nullif(trim(split_part(if(len(fields) > 1, fields[1], NULL), ';', 1), '[] '), '')
            AS first_author,
        try_cast(fields[-7] AS INTEGER) AS year,
        nullif(fields[-8], '') AS source,
        nullif(fields[-6], '') AS volume,
        nullif(fields[-4], '') AS page,
        [clean_doi(fields[-3])] AS dois,
        style || ':' || nullif(
            regexp_extract(coalesce(fields[-2], reference), '^(pub\.\d+|(\d{3}-){4}\d\d[\dX])$'), ''
        ) AS vendor_id
    FROM split_references
)
