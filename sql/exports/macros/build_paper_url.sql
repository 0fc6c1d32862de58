-- A paper's PubMed URL, or else its DOI URL; NULL if it has neither identifier.

CREATE OR REPLACE TEMP MACRO build_paper_url(pmid, doi) AS
coalesce(
    'https://pubmed.ncbi.nlm.nih.gov/' || pmid || '/',
    'https://doi.org/' || replace(url_encode(doi), '%2F', '/')
)
