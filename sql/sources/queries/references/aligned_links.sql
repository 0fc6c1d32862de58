-- Pairs of works from the two reference lists of a paper that was loaded from two databases. Both
-- lists name the same works, so a first author and year that each has once is the same work.
-- Grain: one row per pair of works.

WITH repeated_lists AS (
    SELECT doc_id, record_documents.source_id, record_documents.position
    FROM record_documents
    INNER JOIN source_records
        ON
            record_documents.role = source_records.role
            AND record_documents.source_id = source_records.source_id
            AND record_documents.position = source_records.position
    WHERE
        record_documents.role = 'study' AND NOT is_only_record AND NOT is_preprint_version
        AND reference_style IS NOT NULL
    QUALIFY count(DISTINCT reference_style) OVER (PARTITION BY doc_id) > 1
),

mentions AS (
    SELECT doc_id, reference_style, hash_text(unnest(raw_references)) AS variant_id
    FROM source_records
    INNER JOIN repeated_lists
        ON
            source_records.source_id = repeated_lists.source_id
            AND source_records.position = repeated_lists.position
),

unique_mentions AS (
    SELECT
        doc_id, reference_style, surname_key, year, min(work_id) AS work_id,
        min(volume_key) AS volume_key, min(page_key) AS page_key
    FROM mentions
    INNER JOIN work_variants ON mentions.variant_id = work_variants.variant_id
    GROUP BY doc_id, reference_style, surname_key, year
    HAVING count(DISTINCT work_id) = 1
)

SELECT DISTINCT one.work_id, other.work_id AS linked_id, 'aligned lists' AS rule
FROM unique_mentions AS one
INNER JOIN unique_mentions AS other
    ON one.doc_id = other.doc_id AND one.surname_key = other.surname_key AND one.year = other.year
WHERE
    one.reference_style < other.reference_style AND one.work_id != other.work_id
    AND (one.volume_key != other.volume_key AND one.page_key != other.page_key) IS NOT TRUE
