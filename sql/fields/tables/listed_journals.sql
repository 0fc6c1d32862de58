-- The fields of each listed journal. A code maps to the field with that code, or else to the field
-- of its division. An "Other" field is dropped if the journal also has a named field. The journal
-- list of imported models takes precedence over a loaded list.
-- Grain: one row per journal.
-- Columns:
--   name: Journal name, in lower case and without punctuation.
--   fields: Fields of the journal; empty if none of its codes maps to a field.
--   is_general: Whether the journal is listed as multidisciplinary, or only under entire split
--     divisions, as general medical journals are. Method `best` ignores such a journal's name.

WITH journal_codes AS (
    SELECT era_id, unnest(codes) AS code FROM field_journal_list
),

code_fields AS (
    SELECT
        journal_codes.era_id,
        coalesce(exact_match.field, division.field) AS field,
        coalesce(exact_match.is_other, division.is_other) AS is_other
    FROM journal_codes
    LEFT JOIN field_definitions AS exact_match ON journal_codes.code = exact_match.code
    LEFT JOIN field_definitions AS division ON journal_codes.code[:2] = division.code
),

field_lists AS (
    SELECT
        era_id,
        coalesce(list(field) FILTER (WHERE NOT is_other), list(field) FILTER (WHERE is_other), [])
            AS fields
    FROM code_fields
    GROUP BY era_id
)

SELECT
    journals.era_id,
    normalize_name(journals.title) AS name,
    journals.issns,
    list_sort(list_distinct(field_lists.fields)) AS fields,
    list_contains(journals.codes, 'MD')
    OR list_bool_and([is_split_division(code) FOR code IN journals.codes]) AS is_general
FROM field_journal_list AS journals
INNER JOIN field_lists ON journals.era_id = field_lists.era_id
WHERE NOT EXISTS (SELECT 1 FROM imported_field_models)
UNION ALL
SELECT era_id, name, issns, fields, is_general
FROM imported_journals
