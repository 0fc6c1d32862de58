-- The assignments, with text escaped so that a spreadsheet does not evaluate it as a formula.
-- Input relations: assignments, the result of assignments.sql.

SELECT
    doc_id,
    escape_spreadsheet_text(title) AS title,
    topic_id,
    topic_key,
    escape_spreadsheet_text(label) AS label,
    escape_spreadsheet_text(parent_label) AS parent_label,
    confidence,
    runner_up_id,
    escape_spreadsheet_text(runner_up) AS runner_up,
    note
FROM assignments
