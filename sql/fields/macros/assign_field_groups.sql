-- The four-digit group of each paper, with the columns of document_field_groups.
-- Input relations: `papers` and `paper_predictions`, as for assign_fields; broad_journals.

CREATE OR REPLACE TEMP MACRO assign_field_groups(papers, paper_predictions) AS TABLE (
    WITH ignored_journals AS (SELECT era_id, name, issns FROM broad_journals)

    SELECT
        assigned.doc_id,
        label[6:] AS field_group,
        label[:4] AS field_group_code,
        round(probability::DOUBLE, 3) AS probability
    FROM select_field_groups(paper_predictions) AS assigned
    LEFT JOIN
        find_content_only_papers(papers, paper_predictions, 'group_content', 'ignored_journals')
            AS content_only
        ON assigned.doc_id = content_only.doc_id
    WHERE model = CASE WHEN content_only.doc_id IS NULL THEN 'group' ELSE 'group_content' END
)
