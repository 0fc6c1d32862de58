-- The loaded inputs, for the footer of a report. Directories are omitted, since reports are shared.
-- Grain: one row per file name, format and role; more than ten files of a format and role form one.

WITH source_counts AS (
    SELECT
        name, format, role, record_count, is_synthetic,
        count(*) OVER (PARTITION BY format, role) AS file_count
    FROM sources
)

SELECT
    CASE WHEN file_count > 10 THEN format('{:,} files', file_count) ELSE name END AS files,
    format,
    role,
    sum(record_count) AS record_count,
    bool_or(is_synthetic) AS is_synthetic
FROM source_counts
GROUP BY files, format, role
ORDER BY role, files, format
