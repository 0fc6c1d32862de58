-- The output of `assign`: each new paper with its best and second-best topic.
-- Input relations: new_papers, decisions.

SELECT
    new_papers.doc_id,
    new_papers.title,
    best.topic_id,
    best.topic_key,
    best.label,
    parents.label AS parent_label,
    CASE WHEN best.topic_id IS NOT NULL THEN decisions.confidence END AS confidence,
    runner_up.topic_id AS runner_up_id,
    runner_up.label AS runner_up,
    decisions.note
FROM new_papers
INNER JOIN decisions ON new_papers.position = decisions.position
LEFT JOIN topics AS best ON decisions.topic_id = best.topic_id
LEFT JOIN topics AS parents ON best.parent_id = parents.topic_id
LEFT JOIN topics AS runner_up ON decisions.runner_up_id = runner_up.topic_id
ORDER BY new_papers.position
