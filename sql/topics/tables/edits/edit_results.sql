-- The current topics that each merge or split has made: those at its level of which it supplies
-- more than half of the papers, or that have all of its papers.
-- Grain: one row per edit and topic.

WITH intersections AS (
    SELECT topic_edits.edit_id, topic_members.topic_id, count(*) AS shared_count
    FROM topic_edits
    INNER JOIN edited_documents ON topic_edits.edit_id = edited_documents.edit_id
    INNER JOIN topic_members
        ON
            edited_documents.doc_id = topic_members.doc_id
            AND topic_edits.level = topic_members.level
    GROUP BY topic_edits.edit_id, topic_members.topic_id
)

SELECT intersections.edit_id, intersections.topic_id
FROM intersections
INNER JOIN topic_tree ON intersections.topic_id = topic_tree.topic_id
QUALIFY 2 * shared_count > topic_tree.size OR count(*) OVER (PARTITION BY intersections.edit_id) = 1
