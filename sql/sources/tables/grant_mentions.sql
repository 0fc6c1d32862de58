-- Each variant of a grant number that is linked to a loaded paper.
-- Grain: one row per paper, number and funder as they appear in the files.
-- Public: Papers
-- Columns:
--   grant_id: Normalized identifier of the grant; NULL for a placeholder such as "N/A".

SELECT
    coalesce(grant_guids.reference_id, grant_numbers.grant_id) AS grant_id,
    grant_numbers.doc_id,
    grant_numbers.number,
    grant_numbers.funder
FROM grant_numbers
LEFT JOIN grant_guids ON grant_numbers.grant_id = grant_guids.grant_id
