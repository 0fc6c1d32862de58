-- The rows to insert into a source_<kind> table.
-- Input relations: staged (the result of a staging query).

SELECT * EXCLUDE (line, skip_reason, warning, error_message, id_space) -- noqa: AM04
FROM staged
WHERE skip_reason IS NULL
