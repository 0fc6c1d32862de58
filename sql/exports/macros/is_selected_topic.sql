-- Whether `candidate_id` is the selected topic or one of its descendants.
-- Parameters: topic (NULL selects every topic).

CREATE OR REPLACE TEMP MACRO is_selected_topic(candidate_id) AS
getvariable('topic') IS NULL
OR candidate_id IN (
    SELECT descendants.topic_id
    FROM topic_lineage AS selected
    INNER JOIN topic_lineage AS descendants
        ON selected.leaf_id = descendants.leaf_id AND selected.level >= descendants.level
    WHERE selected.topic_id = getvariable('topic')
)
