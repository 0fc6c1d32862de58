-- The cited works outside the corpus that a reader can identify, by a description or an identifier.
-- Grain: one row per work.

CREATE OR REPLACE TEMP MACRO list_described_works() AS TABLE
    SELECT
        cited,
        doi,
        pmid,
        coalesce(
            cited_works.title,
            CASE WHEN first_author IS NOT NULL THEN concat_ws(', ', first_author, source) END,
            'doi:' || doi,
            'PMID ' || pmid,
            'OpenAlex ' || openalex_id,
            reference
        ) AS title,
        openalex_id,
        year,
        citing_count
    FROM cited_works
    WHERE coalesce(cited_works.title, first_author, doi, pmid::VARCHAR, reference) IS NOT NULL
