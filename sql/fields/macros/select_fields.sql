-- The fields that each model and each ensemble assigns to an item.
-- A fastText model assigns the fields with a probability of at least 0.5. In Jeangirard's vote each
-- such field counts 1, or 1.5 from the journal model, and all fields with the top count win.
-- `best` assigns its most probable field and any other with at least 0.3: F1 is maximal where the
-- threshold is about half of F1 (Lipton, Elkan & Naryanaswamy 2014).
-- Input relations: `predictions` (item, model, field, probability); item identifies a test case or
-- a paper.

CREATE OR REPLACE TEMP MACRO select_fields(predictions) AS TABLE (
    WITH fasttext_fields AS (
        SELECT item, model, field, probability
        FROM query_table(predictions)
        WHERE model IN ('title', 'abstract', 'keywords', 'mesh', 'journal') AND probability >= 0.5
    ),

    vote_counts AS (
        SELECT
            item,
            'vote' AS model,
            field,
            sum(CASE WHEN fasttext_fields.model = 'journal' THEN 1.5 ELSE 1 END) AS votes
        FROM fasttext_fields
        GROUP BY item, field
        UNION ALL
        SELECT item, 'vote_content' AS model, field, count(*) AS votes
        FROM fasttext_fields
        WHERE fasttext_fields.model <> 'journal'
        GROUP BY item, field
    )

    SELECT item, model, field, probability, NULL AS votes
    FROM fasttext_fields
    UNION ALL
    SELECT item, model, field, NULL AS probability, votes
    FROM vote_counts
    QUALIFY votes = max(votes) OVER (PARTITION BY item, model)
    UNION ALL
    SELECT item, model, field, probability, NULL AS votes
    FROM query_table(predictions)
    WHERE model IN ('best', 'best_content')
    QUALIFY
        probability >= 0.3
        OR row_number() OVER (PARTITION BY item, model ORDER BY probability DESC, field ASC) = 1
)
