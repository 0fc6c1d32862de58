-- The parameters of each edit, in order of application. An exclusion applies at level 1, so that a
-- topic that has since moved into an excluded theme is kept.

SELECT
    edit_id,
    action = 'exclude' AS is_excluded,
    CASE WHEN is_excluded THEN 1 ELSE level END AS edit_level,
    baseline_id,
    paper_count AS stored_count
FROM topic_edits
ORDER BY edit_id
