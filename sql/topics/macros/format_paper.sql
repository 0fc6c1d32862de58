-- A paper (a struct of doc_id, title, year and doi) as one line of text.

CREATE OR REPLACE TEMP MACRO format_paper(paper) AS
concat_ws(
    ' ', paper.title, '(' || paper.year || ')', coalesce('doi:' || paper.doi, 'id:' || paper.doc_id)
)
