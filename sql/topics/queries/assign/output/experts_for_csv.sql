-- The experts of each row as one CSV field, with one expert and their papers per line.
-- Input relations: assignments, with the column of experts.sql.

SELECT
    escape_spreadsheet_text(array_to_string(
        [
            concat(
                expert.name, ' (' || expert.orcid || ')', ': ',
                array_to_string([format_paper(paper) FOR paper IN expert.papers], ' | ')
            ) FOR expert IN experts
        ],
        chr(10)
    )) AS experts
FROM assignments
