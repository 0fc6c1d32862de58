-- The PMID in a value such as "123", "PMID: 123" or a PubMed URL; otherwise NULL.

CREATE OR REPLACE TEMP MACRO clean_pmid(raw_value) AS
nullif(
    greatest(
        clean_integer(
            regexp_replace(
                raw_value::VARCHAR, '(?i)^\s*(pmid:?|\S*pubmed(\.[a-z.]+)?/)|/\s*$', '', 'g'
            )
        ),
        0
    ),
    0
)
