-- The loaded sources. More than ten files with the same directory, format and role are one row.

WITH source_files AS (
    SELECT
        name, format, role, record_count, skipped_count,
        left(path, length(path) - length(name)) AS directory
    FROM sources
),

file_counts AS (
    SELECT *, count(*) OVER (PARTITION BY directory, format, role) AS file_count
    FROM source_files
)

SELECT
    CASE WHEN file_count > 10 THEN format('{:,} files', file_count) ELSE name END AS files,
    format,
    role,
    sum(record_count)::BIGINT AS record_count,
    sum(skipped_count)::BIGINT AS skipped_count,
    directory
FROM file_counts
GROUP BY files, format, role, directory
ORDER BY role, directory, files, format
