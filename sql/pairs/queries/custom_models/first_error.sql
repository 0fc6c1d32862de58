-- The first invalid line of a custom model's file.
-- Input relations: parsed_rows (line, error_message).

SELECT line, error_message
FROM parsed_rows
WHERE error_message IS NOT NULL
ORDER BY line
LIMIT 1
