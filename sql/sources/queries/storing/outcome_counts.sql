-- Row counts by source, skip reason, warning and id space, each with its first error.
-- Errors sort first.
-- Input relations: staged (the result of a staging query).

SELECT
    source_id,
    skip_reason,
    warning,
    id_space,
    count(*) AS row_count,
    min(line) FILTER (WHERE error_message IS NOT NULL) AS error_line,
    arg_min(error_message, line) AS error_message
FROM staged
GROUP BY source_id, skip_reason, warning, id_space
ORDER BY error_line, source_id, skip_reason
