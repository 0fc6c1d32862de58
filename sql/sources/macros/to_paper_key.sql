-- The key of any paper identifier. An integer is its own key. A DOI, an OpenAlex id or other text
-- is hashed to a negative number, which `aliases` may resolve to a doc_id.

CREATE OR REPLACE TEMP MACRO to_paper_key(raw_value) AS
CASE
    WHEN typeof(raw_value) = 'BIGINT' THEN raw_value::BIGINT
    WHEN lower(trim(raw_value::VARCHAR)) IN ('total', 'grand total', 'sum') THEN NULL
    ELSE coalesce(
        to_openalex_key(raw_value::VARCHAR),
        clean_integer(raw_value::VARCHAR),
        clean_pmid(raw_value),
        to_alias_key('doi', clean_doi(raw_value::VARCHAR)),
        to_alias_key('id', clean_text(raw_value::VARCHAR))
    )
END
