-- Every key by which a link file can refer to a loaded paper.

WITH record_keys AS (
    SELECT unnest([explicit_id, doi_key, openalex_key]) AS paper
    FROM source_records
    WHERE role = 'study' AND NOT is_deletion
)

SELECT DISTINCT paper FROM record_keys
WHERE paper IS NOT NULL
