-- The predictions of the group models that are probable enough to be assigned. Below 0.3 the paper
-- is usually on a subject that the training data lacks, or on several.
-- Input relations: `predictions` (doc_id, model, field, probability).

CREATE OR REPLACE TEMP MACRO select_field_groups(predictions) AS TABLE (
    SELECT doc_id, model, field AS label, probability
    FROM query_table(predictions)
    WHERE model IN ('group', 'group_content') AND probability >= 0.3
)
