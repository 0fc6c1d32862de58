-- Whether `doi` belongs to a preprint server: arXiv, bioRxiv, medRxiv, SSRN, Research Square,
-- Preprints.org, ChemRxiv, TechRxiv, Authorea or the OSF servers.

CREATE OR REPLACE TEMP MACRO is_preprint_doi(doi) AS
coalesce(
    regexp_matches(
        doi, '^10\.((48550|2139|21203|20944|26434|36227|22541|31219|3123[45]|35542)/|1101/\d)'
    ),
    FALSE
)
