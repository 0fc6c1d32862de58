-- PubMed records replaced by a later revision, a higher version or a deletion, and the deletion
-- notices themselves.
-- Grain: one row per such record.
-- NLM's numbered files apply in number order, and other files by revision date. A deletion has the
-- date of the newest record in its file. Each PubMed format is resolved separately, so that a newer
-- .nbib record, which has no references, does not remove those of an XML record.

WITH entries AS (
    SELECT
        source_id, position, role, format, pmid, version, file_number, is_deletion,
        CASE
            WHEN is_deletion THEN coalesce(max(revised) OVER (PARTITION BY source_id), 99999999)
            ELSE coalesce(revised, 0)
        END AS revised
    FROM source_records
    WHERE version IS NOT NULL
),

last_in_series AS (
    SELECT *
    FROM entries
    QUALIFY
        row_number() OVER (
            PARTITION BY
                role, format, pmid, version, CASE WHEN file_number IS NULL THEN source_id END
            ORDER BY
                file_number DESC, source_id ASC,
                CASE WHEN file_number IS NULL THEN revised END DESC, position DESC
        ) = 1
),

last_revisions AS (
    SELECT *
    FROM last_in_series
    QUALIFY
        row_number() OVER (
            PARTITION BY role, format, pmid, version
            ORDER BY revised DESC, is_deletion DESC, source_id ASC
        ) = 1
),

current_records AS (
    SELECT source_id, position
    FROM last_revisions
    WHERE NOT is_deletion
    QUALIFY row_number() OVER (PARTITION BY role, format, pmid ORDER BY version DESC) = 1
)

SELECT source_id, position FROM entries
EXCEPT
SELECT source_id, position FROM current_records
