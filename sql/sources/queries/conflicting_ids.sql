-- The first pair of records that have one id but different titles, where at least one is new.
-- PMIDs are exempt: they identify the paper whatever title a source gives it.
-- Parameters: source_ids (the new sources).

WITH records AS NOT MATERIALIZED (
    SELECT source_id, position, line_number, role, explicit_id, title
    FROM source_records
    WHERE pmid IS NULL AND explicit_id IS NOT NULL AND text_key IS NULL AND title IS NOT NULL
),

shared_ids AS (
    SELECT role, explicit_id FROM records
    GROUP BY role, explicit_id
    HAVING min(hash(title)) != max(hash(title))
),

titles AS (
    SELECT
        records.role, records.explicit_id, title, sources.path,
        coalesce(line_number, position) AS line_number,
        records.source_id IN (SELECT unnest(getvariable('source_ids')::BIGINT[])) AS is_new
    FROM records
    SEMI JOIN shared_ids
        ON records.role = shared_ids.role AND records.explicit_id = shared_ids.explicit_id
    INNER JOIN sources ON records.source_id = sources.source_id
),

-- Comparing each title with one other keeps this linear in the number of rows with one id.
title_pairs AS (
    SELECT
        *,
        first({ 'path': path, 'line_number': line_number, 'title': title })
            OVER (PARTITION BY role, explicit_id ORDER BY is_new, path, line_number) AS first_row
    FROM titles
)

SELECT first_row, { 'path': path, 'line_number': line_number, 'title': title } AS second_row
FROM title_pairs
WHERE is_new AND NOT is_compatible_title(first_row.title, title)
ORDER BY path, line_number
LIMIT 1
