-- The nearest papers of each row as one CSV field, with one paper per line.
-- Input relations: assignments, with the column of neighbors.sql.

SELECT
    escape_spreadsheet_text(
        array_to_string([format_paper(paper) FOR paper IN neighbors], chr(10))
    ) AS neighbors
FROM assignments
