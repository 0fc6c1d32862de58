-- Numbers of files, records and skipped records by format.
-- Parameters: source_ids (the sources to count).

WITH selected_sources AS (
    SELECT * FROM sources
    WHERE source_id IN (SELECT unnest(getvariable('source_ids')))
),

skips AS (
    SELECT format, unnest(skipped_reasons, recursive := TRUE) FROM selected_sources -- noqa: AL03
),

reason_counts AS (
    SELECT format, reason, sum(count) AS row_count FROM skips
    GROUP BY format, reason
)

SELECT
    format,
    count(*) AS file_count,
    min(name) AS name,
    sum(record_count) AS record_count,
    bool_or(is_bulk) AS is_bulk,
    (
        SELECT string_agg(format('{:,} ({})', row_count::BIGINT, reason), ', ' ORDER BY reason)
        FROM reason_counts
        WHERE reason_counts.format = selected_sources.format
    ) AS skipped_reasons
FROM selected_sources
GROUP BY format
ORDER BY format
