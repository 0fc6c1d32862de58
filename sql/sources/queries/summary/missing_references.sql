-- How to export references, for each database export in which no record has any.
-- Parameters: source_ids (the sources to check).

WITH instructions (formats, instruction) AS (
    VALUES
        (
            ['Web of Science'],
            'Export as "Plain text file" with the content "Full Record and Cited References".'
        ),
        (['Scopus'], 'Export as CSV with "Include references" selected.'),
        (['Dimensions'], 'Use "Export for bibliometric mapping".'),
        (['Lens'], 'Export as CSV with the field "References".'),
        (['OpenAlex CSV'], 'Fetch the works with --query and --query-source openalex.'),
        (
            ['RIS', 'BibTeX', 'Zotero CSV'],
            'Export the papers from Web of Science or Scopus, with their references.'
        )
),

without_references AS (
    SELECT sources.name, records.format
    FROM source_records AS records
    INNER JOIN sources ON records.source_id = sources.source_id
    WHERE
        sources.role = 'study'
        AND sources.source_id IN (SELECT unnest(getvariable('source_ids')))
    GROUP BY sources.source_id, sources.name, records.format
    HAVING count(*) FILTER (WHERE len(records.cited) > 0 OR len(records.raw_references) > 0) = 0
)

SELECT
    format(
        'There are no references in {}. {}',
        CASE WHEN count(*) = 1 THEN min(name) ELSE format('{:,} files', count(*)) END,
        instruction
    ) AS message
FROM without_references
INNER JOIN instructions ON list_contains(instructions.formats, without_references.format)
GROUP BY instruction
ORDER BY message
