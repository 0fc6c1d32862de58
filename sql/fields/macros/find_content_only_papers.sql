-- The papers that are classified by `content_model`, without their journal name: those in one of
-- `journals`. A paper whose only text is its journal name has no such prediction and is omitted.
-- Input relations: `papers` (doc_id, journal, issns); `paper_predictions` (doc_id, model);
-- `journals` (era_id, name, issns).

CREATE OR REPLACE TEMP MACRO find_content_only_papers(
    papers, paper_predictions, content_model, journals
) AS TABLE (
    WITH journal_names AS (
        SELECT DISTINCT journal FROM query_table(papers)
        WHERE EXISTS (SELECT 1 FROM query_table(journals))
    ),

    matching_names AS (
        SELECT journal FROM journal_names
        WHERE normalize_name(journal) IN (SELECT name FROM query_table(journals))
    ),

    matching_papers AS (
        SELECT doc_id FROM match_issns(papers, journals)
        UNION
        SELECT doc_id FROM query_table(papers)
        WHERE journal IN (SELECT matching_names.journal FROM matching_names)
    )

    SELECT DISTINCT doc_id FROM query_table(paper_predictions)
    WHERE model = content_model AND doc_id IN (SELECT matching_papers.doc_id FROM matching_papers)
)
