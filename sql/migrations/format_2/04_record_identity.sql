-- Columns that identify records and cited works. They are NULL until the source is read again.

ALTER TABLE source_records ADD COLUMN line_number BIGINT;
ALTER TABLE source_records ADD COLUMN text_key BIGINT;
ALTER TABLE source_records ADD COLUMN vendor_key BIGINT;
ALTER TABLE source_records ADD COLUMN cited_identifiers VARCHAR[];
ALTER TABLE source_citations ADD COLUMN cited_identifier VARCHAR;
