-- The rows of text_citations.

WITH mentions AS (
    SELECT source_id, position, unnest(raw_references) AS reference
    FROM source_records
    WHERE role = 'study' AND reference_style IS NOT NULL
),

resolved AS (
    SELECT
        mentions.source_id, mentions.position, doc_id AS citing, is_preprint_version,
        coalesce(cited, work_variants.work_id) AS cited
    FROM mentions
    INNER JOIN record_documents
        ON
            mentions.source_id = record_documents.source_id
            AND mentions.position = record_documents.position
    INNER JOIN work_variants ON mentions.reference = work_variants.reference
    LEFT JOIN work_merges ON work_variants.work_id = work_merges.work_id
    WHERE work_variants.work_id IS NOT NULL
),

longest_lists AS (
    SELECT source_id, position
    FROM resolved
    GROUP BY citing, is_preprint_version, source_id, position
    QUALIFY
        row_number() OVER (
            PARTITION BY citing
            ORDER BY is_preprint_version ASC, count(*) DESC, source_id ASC, position ASC
        ) = 1
)

SELECT DISTINCT
    citing,
    cited,
    cited IN (
        SELECT work_id FROM work_variants
        WHERE authority = 2
    ) AS is_loaded
FROM resolved
LEFT JOIN longest_lists
    ON resolved.source_id = longest_lists.source_id AND resolved.position = longest_lists.position
WHERE is_loaded OR longest_lists.source_id IS NOT NULL
