-- Grant links as loaded from each link file, before merging into grant_links.
-- Grain: one row per row of a file.
-- Columns:
--   doi_key: Key of the paper's DOI, used if `paper` matches no loaded paper.

CREATE TABLE source_grant_links (
    source_id BIGINT, paper BIGINT, doi_key BIGINT, number VARCHAR, funder VARCHAR
)
