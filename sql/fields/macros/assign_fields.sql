-- The fields of each paper by each method, with the columns of document_fields.
-- For a paper in a general journal, method `best` uses the model best_content.
-- Input relations: `papers` (doc_id, journal, issns); `paper_predictions` (the columns of
-- field_predictions); listed_journals.

CREATE OR REPLACE TEMP MACRO assign_fields(papers, paper_predictions) AS TABLE (
    WITH general_journals AS (
        SELECT era_id, name, issns FROM listed_journals
        WHERE is_general
    ),

    content_only_papers AS (
        SELECT doc_id
        FROM find_content_only_papers(papers, paper_predictions, 'best_content', 'general_journals')
    ),

    applicable_predictions AS (
        SELECT doc_id AS item, model, field, probability
        FROM query_table(paper_predictions)
        WHERE
            model <> CASE
                WHEN doc_id IN (SELECT content_only_papers.doc_id FROM content_only_papers)
                    THEN 'best'
                ELSE 'best_content'
            END
    )

    SELECT
        item AS doc_id,
        field,
        CASE WHEN model = 'vote' THEN 'vote' ELSE 'best' END AS method,
        row_number() OVER (PARTITION BY item, model ORDER BY probability DESC, field ASC)::INTEGER
            AS position,
        round(probability::DOUBLE, 3) AS probability,
        votes::DOUBLE AS votes
    FROM select_fields('applicable_predictions')
    WHERE model IN ('vote', 'best', 'best_content')
)
