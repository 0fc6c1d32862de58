-- The extended nodes of EDC: works outside `papers` that at least two of `papers` cite.

CREATE OR REPLACE TEMP MACRO find_extended_works(papers) AS TABLE (
    SELECT cited AS doc_id
    FROM citations
    WHERE citing IN (SELECT members.doc_id FROM query_table(papers) AS members)
    GROUP BY cited
    HAVING count(*) >= 2
    EXCEPT
    SELECT doc_id FROM query_table(papers)
)
