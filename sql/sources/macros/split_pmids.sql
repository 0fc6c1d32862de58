-- The PMIDs in `raw_value` if it is a list of PMIDs and not one formatted number; otherwise NULL.

CREATE OR REPLACE TEMP MACRO split_pmids(raw_value) AS
CASE
    WHEN regexp_matches(raw_value, '[\s;,|]') AND clean_pmid(raw_value) IS NULL
        THEN [
            pmids FOR pmids IN [[
                clean_pmid(item) FOR item IN regexp_extract_all(
                    regexp_replace(raw_value, '(?i)pmid:?', '', 'g'), '[^\s;,|\[\]''"]+'
                )
            ]]
            IF list_count(pmids) = len(pmids)
        ][1]
END
