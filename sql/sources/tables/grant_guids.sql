-- The project references that Gateway to Research's project GUIDs stand for.
-- Grain: one row per GUID that has a reference.
-- Its JSON gives only the GUID and its CSV only the reference, so they are matched by their papers:
-- each must be the other's best match, with a Jaccard index of at least 0.5. Projects that have
-- exactly the same papers are interchangeable, and are paired in order.
-- Columns:
--   grant_id: The identifier that is made from the GUID.
--   reference_id: The identifier that is made from the reference.

WITH links AS (
    SELECT DISTINCT
        grant_id,
        doc_id,
        regexp_full_match(number, '(?i)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}') AS is_guid
    FROM grant_numbers
    WHERE
        starts_with(grant_id, 'UKRI:')
        -- Gateway to Research also lists the projects of these funders.
        OR regexp_matches(
            grant_id,
            '^(INNOVATE UK|NC3RS|RESEARCH ENGLAND|HORIZON EUROPE GUARANTEE|ISCF|GCRF|SPF|FLF|FIC'
            || '|NEWTON FUND|UKRI \w+):'
        )
),

paper_lists AS (
    SELECT grant_id, is_guid, list(doc_id ORDER BY doc_id) AS doc_ids
    FROM links
    GROUP BY grant_id, is_guid
),

projects AS (
    SELECT
        grant_id,
        is_guid,
        unnest(doc_ids) AS doc_id,
        len(doc_ids) AS paper_count,
        row_number() OVER (PARTITION BY is_guid, doc_ids ORDER BY grant_id) AS tie_index
    FROM paper_lists
),

candidates AS (
    SELECT
        guids.grant_id,
        named.grant_id AS reference_id,
        count(*) / (guids.paper_count + named.paper_count - count(*)) AS jaccard_index
    FROM projects AS guids
    INNER JOIN projects AS named
        ON guids.doc_id = named.doc_id AND guids.tie_index = named.tie_index
    WHERE guids.is_guid AND NOT named.is_guid
    GROUP BY guids.grant_id, named.grant_id, guids.paper_count, named.paper_count
)

SELECT grant_id, reference_id
FROM candidates
WHERE jaccard_index >= 0.5
QUALIFY
    row_number() OVER (PARTITION BY grant_id ORDER BY jaccard_index DESC, reference_id ASC) = 1
    AND row_number() OVER (PARTITION BY reference_id ORDER BY jaccard_index DESC, grant_id ASC) = 1
