-- One row if any record has references as text.

SELECT source_id
FROM source_records
WHERE role = 'study' AND reference_style IS NOT NULL AND len(raw_references) > 0
ORDER BY source_id
LIMIT 1
