-- The first word of `name`, with any particles before it.

CREATE OR REPLACE TEMP MACRO extract_surname(name) AS
regexp_extract(name, '^((?i:van|von|de[lnr]?|d[aio]s?|l[ae]|[ae]l|te[nr]?|mc|st\.?) )*[^ ,]+')
