-- Clean a batch of thesaurus entries.
-- Input relations: batch.

SELECT
    source_id,
    line,
    line AS line_number,
    nfc_normalize(trim(regexp_replace(batch.label, '\s+', ' ', 'g'))) AS label,
    nullif(trim(regexp_replace(batch.replace_by, '\s+', ' ', 'g')), '') AS replace_by,
    NULL::VARCHAR AS id_space,
    NULL::VARCHAR AS skip_reason,
    NULL::VARCHAR AS warning,
    CASE WHEN batch.label IS NULL THEN 'the label is empty' END AS error_message
FROM batch
