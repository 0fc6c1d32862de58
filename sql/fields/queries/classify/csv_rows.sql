-- Classified records with their text escaped, so that a spreadsheet does not evaluate it.
-- Input relations: classified (the result of classified_records.sql).

SELECT
    * REPLACE ( -- noqa: AM04
        escape_spreadsheet_text(doi) AS doi,
        escape_spreadsheet_text(title) AS title,
        escape_spreadsheet_text(journal) AS journal,
        escape_spreadsheet_text(field) AS field,
        escape_spreadsheet_text(field_group) AS field_group
    )
FROM classified
