-- The fields of each paper's records that its institutions, countries and funders come from.
-- Grain: one row per current record of a paper in documents.
-- Stored as: view
-- Columns:
--   position: Index of the record in its file.
--   is_preprint_version: As in record_documents.
--   format: As in source_records.
--   format_rank: As in source_records.
--   is_wos: Whether the record is from Web of Science, whose addresses start with the organization.
--   authorships: As in source_records.
--   affiliations: As in source_records.
--   institutions: As in source_records.
--   countries: As in source_records.
--   grants: As in source_records.

SELECT
    matches.doc_id,
    record.source_id,
    record.position,
    matches.is_preprint_version,
    record.format,
    record.format_rank,
    record.format = 'Web of Science' AS is_wos,
    record.year,
    record.authorships,
    record.affiliations,
    record.institutions,
    record.countries,
    record.grants
FROM source_records AS record
INNER JOIN record_documents AS matches
    ON record.source_id = matches.source_id AND record.position = matches.position
WHERE matches.role = 'study'
