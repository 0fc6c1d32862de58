-- True for the document types that report no research, and therefore get no topic.

CREATE OR REPLACE TEMP MACRO is_notice_type(document_type) AS
coalesce(document_type IN ('correction', 'retraction notice', 'front matter'), FALSE)
