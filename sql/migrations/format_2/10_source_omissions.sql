-- What a load did not read, and its warnings.

ALTER TABLE sources ADD COLUMN skipped_members VARCHAR[] DEFAULT [];
ALTER TABLE sources ADD COLUMN unread_columns VARCHAR[] DEFAULT [];
ALTER TABLE sources ADD COLUMN warnings STRUCT(reason VARCHAR, count BIGINT)[] DEFAULT [];
