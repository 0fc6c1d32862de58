-- The records that were merged into one paper, each with the rule that joined it to the others.
-- Grain: one row per record of a paper that has several.
-- Stored as: view
-- Public: Papers
-- Columns:
--   rule: The first that applies: `preprint` (of the paper), `title` (no identifier in common with
--     the record that supplies doc_id), `id` (PMID or a table's id), `database id`, `doi`, `text`
--     (the same title, abstract and year), or `primary` (the record that the others joined).
--   file: Name of the file that has the record.
--   format: Format of the record.
--   vendor_id: The database's id of the record, prefixed with the database.
--   pmid: PMID of the record.
--   doi: DOI of the record.
--   year: Year of the record.
--   title: Title of the record.

SELECT
    matches.doc_id,
    CASE
        WHEN matches.is_preprint_version THEN 'preprint'
        WHEN matches.is_merged_by_title THEN 'title'
        WHEN count(records.explicit_id) OVER (PARTITION BY matches.doc_id, records.explicit_id) > 1
            THEN CASE WHEN records.text_key IS NULL THEN 'id' ELSE 'text' END
        WHEN
            count(coalesce(records.openalex_key, records.vendor_key))
                OVER (PARTITION BY matches.doc_id, records.openalex_key, records.vendor_key)
            > 1
            THEN 'database id'
        WHEN count(records.doi) OVER (PARTITION BY matches.doc_id, records.doi) > 1 THEN 'doi'
        ELSE 'primary'
    END AS rule,
    sources.name AS file,
    records.position,
    records.format,
    records.vendor_id,
    records.pmid,
    records.doi,
    records.year,
    records.title
FROM record_documents AS matches
INNER JOIN source_records AS records
    ON matches.source_id = records.source_id AND matches.position = records.position
INNER JOIN sources ON records.source_id = sources.source_id
WHERE matches.role = 'study' AND NOT matches.is_only_record
