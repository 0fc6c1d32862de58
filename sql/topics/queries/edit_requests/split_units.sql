-- The papers of a topic, each with the unit that a split moves: the paper itself at level 1, and
-- its topic at the level below otherwise.
-- Parameters: topic_id.

SELECT papers.doc_id, coalesce(children.topic_id, papers.doc_id) AS unit_id
FROM topic_members AS papers
LEFT JOIN topic_members AS children
    ON papers.doc_id = children.doc_id AND papers.level - 1 = children.level
WHERE papers.topic_id = getvariable('topic_id')
