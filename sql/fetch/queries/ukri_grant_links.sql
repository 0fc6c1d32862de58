-- UKRI's publications with their grant references, in the columns of Gateway to Research's export.
-- Grain: one row per project and publication.
-- Input relations: publications (project_id, doi, pmid); projects (project_id, reference, funder).
-- If a publication's project is not in `projects`, the reference is NULL, and loading counts the
-- row as skipped.
-- noqa: disable=RF06

SELECT DISTINCT
    projects.reference AS "ProjectReference",
    projects.funder AS "FundingOrg",
    publications.doi AS "DOI",
    publications.pmid AS "PMID"
FROM publications
LEFT JOIN projects ON publications.project_id = projects.project_id
ORDER BY ALL
