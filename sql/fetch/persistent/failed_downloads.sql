-- Optional data whose service was unavailable, with the request that downloads it.
-- Grain: one row per dataset and query, PMID list or training sample.
-- Columns:
--   dataset: `icite`, `reporter`, `related`, `era` or `training`.
--   path: Cache directory of the papers that lack the dataset; NULL for `era` and `training`.
--   query: The PubMed query of those papers.
--   pmids: The PMID list of those papers.
--   sample_source: The service of the training sample: `pubmed` or `openalex`.
--   sample_size: Number of papers in the training sample.
--   is_refresh: Whether a refresh failed, so that any previous download is still in use.
--   error: The service's error message.

CREATE TABLE failed_downloads (
    dataset VARCHAR NOT NULL,
    path VARCHAR,
    query VARCHAR,
    pmids BIGINT[],
    sample_source VARCHAR,
    sample_size BIGINT,
    is_refresh BOOLEAN NOT NULL,
    error VARCHAR NOT NULL
)
