-- The columns of the loaded papers that the setting `document_filter` reads.
-- Parameters: column_names.

SELECT COLUMNS(LAMBDA name: list_contains(getvariable('column_names'), name))
FROM documents
