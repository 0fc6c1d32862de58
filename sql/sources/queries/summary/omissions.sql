-- Messages that name the archive members and columns that were not read, and count the warnings.
-- Files with the same omission share one message.
-- Parameters: source_ids (the sources to describe).

WITH selected_sources AS (
    SELECT * FROM sources
    WHERE source_id IN (SELECT unnest(getvariable('source_ids')))
),

warnings AS (
    SELECT name, unnest(warnings, recursive := TRUE) FROM selected_sources -- noqa: AL03
),

omissions AS (
    SELECT name, 'Skipped' AS subject, array_to_string(skipped_members, ', ') AS details
    FROM selected_sources
    WHERE len(skipped_members) > 0
    UNION ALL
    SELECT name, 'Columns not read' AS subject, array_to_string(unread_columns, ', ') AS details
    FROM selected_sources
    WHERE len(unread_columns) > 0
    UNION ALL
    SELECT
        name,
        reason AS subject,
        format('{:,}', (sum(count) OVER (PARTITION BY reason))::BIGINT) AS details
    FROM warnings
)

SELECT
    format(
        '{} in {}: {}.',
        subject,
        CASE WHEN count(*) = 1 THEN min(name) ELSE format('{:,} files', count(*)) END,
        details
    ) AS message
FROM omissions
GROUP BY subject, details
ORDER BY message
