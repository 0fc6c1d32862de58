-- The distinct pairs of a paper and a journal that have an ISSN in common.
-- Input relations: `papers` (doc_id, issns); `journals` (era_id, issns).

CREATE OR REPLACE TEMP MACRO match_issns(papers, journals) AS TABLE (
    WITH paper_issns AS (
        SELECT doc_id, unnest(issns) AS issn FROM query_table(papers)
    ),

    journal_issns AS (
        SELECT era_id, unnest(issns) AS issn FROM query_table(journals)
    )

    SELECT DISTINCT paper_issns.doc_id, journal_issns.era_id
    FROM paper_issns
    INNER JOIN journal_issns ON paper_issns.issn = journal_issns.issn
)
