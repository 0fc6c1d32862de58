-- The four-digit groups of each listed journal. A code that ends in 99 is the remainder of its
-- division ("Other") and names no subject, so it is omitted.
-- Grain: one row per journal and group.
-- Columns:
--   journal: Name in the journal list, in lower case and without punctuation.
--   label: The group's code and name, such as "1105 Dentistry". The stored model carries these
--     labels, so that it can be imported without the journal list.

WITH journal_codes AS (
    SELECT era_id, title, unnest(codes) AS code FROM field_journal_list
)

SELECT DISTINCT
    journal_codes.era_id,
    normalize_name(journal_codes.title) AS journal,
    concat(shares.code, ' ', shares.name) AS label
FROM journal_codes
INNER JOIN field_code_shares AS shares ON journal_codes.code = shares.code
WHERE len(shares.code) = 4 AND shares.code[3:] <> '99'
