-- Columns of the runner's and the loader's records. Format 1 was written by reader version 1.

ALTER TABLE table_states RENAME COLUMN done_parts TO completed_partitions;
ALTER TABLE table_states ADD COLUMN comment_digest VARCHAR;
ALTER TABLE imported_field_models RENAME COLUMN lender TO source_warehouse;
ALTER TABLE sources ADD COLUMN reader_version INTEGER DEFAULT 1;
ALTER TABLE source_records RENAME COLUMN trust TO format_rank;
