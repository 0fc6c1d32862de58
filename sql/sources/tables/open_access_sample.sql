-- The papers on which an open-access fraction can be based: those with a status from a file that
-- also marks closed papers, or that gives every paper a status. A PMC id, or a column that marks
-- only open papers, cannot show that a paper is closed, and would bias the fraction upward.
-- Web of Science and Scopus check every paper and leave the field of a closed one blank, so all
-- their records count if the export includes that field.
-- Grain: one row per paper.
-- Columns:
--   is_open_access: As in documents, where such a blank is NULL; here it is false.

WITH statuses AS (
    SELECT
        source_id,
        position,
        format IN ('Web of Science', 'Scopus') AS is_blank_closed,
        list_open_access_statuses()[to_open_access_rank(open_access_status)] AS status
    FROM source_records
),

informative_sources AS (
    SELECT source_id
    FROM statuses
    GROUP BY source_id
    HAVING
        bool_or(status = 'closed' OR (is_blank_closed AND status IS NOT NULL))
        OR count(status) = count(*)
),

sampled_papers AS (
    SELECT record_documents.doc_id
    FROM statuses
    SEMI JOIN informative_sources ON statuses.source_id = informative_sources.source_id
    INNER JOIN record_documents
        ON
            statuses.source_id = record_documents.source_id
            AND statuses.position = record_documents.position
    WHERE
        (statuses.status IS NOT NULL OR statuses.is_blank_closed)
        AND record_documents.role = 'study' AND NOT record_documents.is_preprint_version
)

SELECT documents.doc_id, coalesce(documents.is_open_access, FALSE) AS is_open_access
FROM documents
SEMI JOIN sampled_papers ON documents.doc_id = sampled_papers.doc_id
