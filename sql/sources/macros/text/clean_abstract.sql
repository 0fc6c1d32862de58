-- The abstract `raw_value` as plain text, without a heading and without copyright and licence
-- notices; NULL if nothing else remains or it is a placeholder.

CREATE OR REPLACE TEMP MACRO clean_abstract(raw_value) AS
[
    abstract FOR abstract IN [
        trim(remove_notices(body))
        FOR body IN [
            remove_abstract_heading(text) FOR text IN [clean_title(raw_value)]
        ]
    ]
    IF NOT is_placeholder_text(abstract)
][1]
