-- The first error in the loaded thesaurus files: a label with two replacements, or else a cycle.
-- Grain: at most one row.

WITH entries AS (
    SELECT
        entry.*,
        sources.path,
        format('{}, line {}', sources.path, entry.line_number) AS location
    FROM source_thesaurus AS entry
    INNER JOIN sources ON entry.source_id = sources.source_id
),

first_entries AS (
    SELECT * FROM entries
    QUALIFY row_number() OVER (PARTITION BY lower(label) ORDER BY path, line_number) = 1
),

unresolved AS (
    SELECT * FROM entries
    WHERE lower(label) NOT IN (SELECT resolved.label FROM resolve_thesaurus() AS resolved)
),

errors AS (
    SELECT
        1 AS priority,
        entries.path,
        entries.line_number,
        format(
            '{}: the label "{}" already has another replacement in {}. Delete one of the lines.',
            entries.location, entries.label, first_entries.location
        ) AS message
    FROM entries
    INNER JOIN first_entries ON lower(entries.label) = lower(first_entries.label)
    WHERE lower(entries.replace_by) IS DISTINCT FROM lower(first_entries.replace_by)
    UNION ALL
    SELECT
        2 AS priority,
        path,
        line_number,
        format(
            '{}: replacing "{}" by "{}" leads to a cycle of replacements. Delete the line that '
            || 'replaces the name to keep.',
            location, label, replace_by
        ) AS message
    FROM unresolved
    WHERE lower(label) IN (SELECT lower(previous.replace_by) FROM unresolved AS previous)
)

SELECT message FROM errors
ORDER BY priority, path, line_number
LIMIT 1
