-- Parse a custom classification. error_message is NULL for a valid line.
-- Parameters: model.
-- Input relations: file_rows (line, classified_paper, class).

SELECT
    getvariable('model') AS model,
    to_paper_key(classified_paper) AS doc_id,
    class,
    line,
    CASE
        WHEN doc_id IS NULL THEN 'the paper is missing'
        WHEN class != first(class) OVER (PARTITION BY doc_id ORDER BY line)
            THEN 'the paper already has another class'
    END AS error_message
FROM file_rows
WHERE class IS NOT NULL
