-- The reported papers per four-digit group, ranked by their number.

CREATE OR REPLACE TEMP MACRO count_group_papers() AS TABLE (
    SELECT
        field_group,
        field_group_code,
        count(*) AS paper_count,
        paper_count / (SELECT count(*) FROM reported_documents) AS paper_fraction,
        row_number() OVER (ORDER BY paper_count DESC, field_group_code ASC) AS position
    FROM document_field_groups
    SEMI JOIN reported_documents AS reported ON document_field_groups.doc_id = reported.doc_id
    GROUP BY field_group, field_group_code
)
