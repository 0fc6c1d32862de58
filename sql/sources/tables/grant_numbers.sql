-- The grant numbers of loaded papers, with lists split and each number normalized.
-- Grain: one row per paper, number and funder as they appear in the files.
-- A number without a funder or an activity code, such as "HL60133", is an NIH grant only if another
-- mention shows that this project is NIH's.
-- Columns:
--   grant_id: Normalized identifier of the grant; NULL for a placeholder such as "N/A".

WITH paper_keys AS (
    SELECT DISTINCT doc_id AS paper, doc_id FROM record_documents
    WHERE role = 'study'
    UNION ALL
    SELECT alias AS paper, doc_id FROM aliases
    WHERE role = 'study'
),

mentions AS (
    SELECT matches.doc_id, unnest(records.grants, recursive := TRUE) -- noqa: AL03
    FROM source_records AS records
    INNER JOIN record_documents AS matches
        ON records.source_id = matches.source_id AND records.position = matches.position
    WHERE matches.role = 'study' AND len(records.grants) > 0
    UNION
    SELECT coalesce(by_id.doc_id, by_doi.doc_id) AS doc_id, links.number, links.funder
    FROM source_grant_links AS links
    LEFT JOIN paper_keys AS by_id ON links.paper = by_id.paper
    LEFT JOIN paper_keys AS by_doi ON links.doi_key = by_doi.paper
    WHERE coalesce(by_id.doc_id, by_doi.doc_id) IS NOT NULL
),

distinct_values AS (
    SELECT DISTINCT number AS raw_value, funder FROM mentions
    WHERE number IS NOT NULL
),

numbers AS (
    SELECT
        raw_value,
        funder,
        unnest(coalesce(nullif(split_grant_numbers(raw_value), []), [raw_value])) AS number
    FROM distinct_values
),

normalized AS MATERIALIZED (
    SELECT
        *,
        to_grant_key(number, funder) AS grant_id,
        CASE WHEN funder IS NULL THEN to_grant_key(number, 'NIH') END AS possible_nih_id
    FROM numbers
),

nih_projects AS (
    SELECT DISTINCT grant_id FROM normalized
    WHERE regexp_matches(grant_id, '^NIH:[A-Z]{2}\d{6}$')
)

SELECT DISTINCT
    coalesce(nih_projects.grant_id, normalized.grant_id) AS grant_id,
    mentions.doc_id,
    normalized.number,
    mentions.funder
FROM mentions
INNER JOIN normalized
    ON
        mentions.number = normalized.raw_value
        AND mentions.funder IS NOT DISTINCT FROM normalized.funder
LEFT JOIN nih_projects ON normalized.possible_nih_id = nih_projects.grant_id
