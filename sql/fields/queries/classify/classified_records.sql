-- One row per record and assigned field. A record without a field has one row, with a reason.
-- Each row of a record repeats its four-digit group.
-- Parameters: method (`best` or `vote`).
-- Input relations: records (the columns of documents); record_predictions (the columns of
-- field_predictions).

SELECT
    records.doc_id,
    records.pmid,
    records.doi,
    records.title,
    records.journal,
    getvariable('method') AS method,
    assignments.position,
    assignments.field,
    assignments.probability,
    assignments.votes,
    CASE
        WHEN assignments.field IS NOT NULL THEN NULL
        WHEN getvariable('method') = 'best' THEN 'The record has no text.'
        ELSE 'No model had enough text, or none reached a probability of 0.5.'
    END AS reason,
    assigned_groups.field_group,
    assigned_groups.field_group_code,
    assigned_groups.probability AS field_group_probability
FROM records
LEFT JOIN assign_fields('records', 'record_predictions') AS assignments
    ON records.doc_id = assignments.doc_id AND assignments.method = getvariable('method')
LEFT JOIN assign_field_groups('records', 'record_predictions') AS assigned_groups
    ON records.doc_id = assigned_groups.doc_id
ORDER BY records.doc_id, assignments.position
