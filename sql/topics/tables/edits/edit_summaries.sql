-- Each edit with its effect on the current map.
-- Grain: one row per edit.
-- Columns:
--   action: As in topic_edits.
--   topic_keys: As in topic_edits.
--   labels: As in topic_edits.
--   part_count: As in topic_edits.
--   paper_count: Number of papers that the edit applies to; 0 if the map lacks its papers.
--   results: The visible topics of edit_results.

WITH paper_counts AS (
    SELECT edit_id, count(*) AS paper_count
    FROM edited_documents
    GROUP BY edit_id
),

results AS (
    SELECT
        edit_results.edit_id,
        list({ 'topic_id': topics.topic_id, 'label': topics.label } ORDER BY topics.topic_id)
            AS topics
    FROM edit_results
    INNER JOIN topics ON edit_results.topic_id = topics.topic_id
    WHERE NOT topics.is_hidden
    GROUP BY edit_results.edit_id
)

SELECT
    topic_edits.edit_id,
    topic_edits.action,
    topic_edits.topic_keys,
    topic_edits.labels,
    topic_edits.part_count,
    coalesce(paper_counts.paper_count, 0) AS paper_count,
    coalesce(results.topics, []) AS results
FROM topic_edits
LEFT JOIN paper_counts ON topic_edits.edit_id = paper_counts.edit_id
LEFT JOIN results ON topic_edits.edit_id = results.edit_id
ORDER BY topic_edits.edit_id
