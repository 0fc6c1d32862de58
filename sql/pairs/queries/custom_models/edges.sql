-- Parse a custom edge list. error_message is NULL for a valid line.
-- Parameters: model.
-- Input relations: file_rows (line, edge_source, edge_target, edge_weight).

SELECT
    getvariable('model') AS model,
    to_paper_key(edge_source) AS source,
    to_paper_key(edge_target) AS target,
    clean_number(edge_weight) AS weight,
    line,
    CASE
        WHEN to_paper_key(edge_source) IS NULL OR to_paper_key(edge_target) IS NULL
            THEN 'the source or target paper is missing'
        WHEN NOT coalesce(clean_number(edge_weight) BETWEEN 0 AND 1e6, FALSE)
            THEN 'the weight is not a number from 0 to 1,000,000'
    END AS error_message
FROM file_rows
WHERE coalesce(edge_source, edge_target) IS NOT NULL
