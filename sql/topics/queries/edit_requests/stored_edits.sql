-- All edits, in order of application, with the topics before and after each.

SELECT
    'E' || edit_id AS edit,
    action,
    array_to_string([pair[1] || ' ' || pair[2] FOR pair IN list_zip(topic_keys, labels)], '; ')
        AS edited_topics,
    paper_count,
    CASE
        WHEN paper_count = 0 THEN 'not in the current map'
        ELSE array_to_string([topic.topic_id || ' ' || topic.label FOR topic IN results], '; ')
    END AS current_topics
FROM edit_summaries
ORDER BY edit_id
