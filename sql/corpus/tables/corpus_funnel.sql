-- The number of papers that each filter of the study removes, in the order of application.
-- Grain: one row for the loaded papers that match `document_filter`, then one per filter.
-- Public: Study
-- Columns:
--   step: `loaded`, `years`, `journals`, `references` or `related scores`. If the setting `study`
--     is false, a last step `study` removes every paper.
--   lost_count: Papers that pass the preceding filters and fail this one.
--   paper_count: Papers that remain after this filter.

WITH steps (position, step) AS (
    VALUES (1, 'loaded'), (2, 'years'), (3, 'journals'), (4, 'references'), (5, 'related scores')
    UNION ALL
    SELECT 6 AS position, 'study' AS step
    WHERE NOT getvariable('study')
),

removals AS (
    SELECT coalesce(failed_filter, 'related scores') AS step, count(*) AS lost_count
    FROM screening
    WHERE doc_id NOT IN (SELECT corpus.doc_id FROM corpus)
    GROUP BY step
)

SELECT
    steps.position,
    steps.step,
    coalesce(removals.lost_count, 0) AS lost_count,
    (
        (SELECT count(*) FROM screening)
        - sum(coalesce(removals.lost_count, 0)) OVER (ORDER BY steps.position)
    )::BIGINT AS paper_count
FROM steps
LEFT JOIN removals ON steps.step = removals.step
ORDER BY steps.position
