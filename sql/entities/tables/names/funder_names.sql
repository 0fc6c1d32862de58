-- The display name of each spelling of a funder. NIH's institutes are `NIH` and UKRI's councils
-- `UKRI`, as in grants. A spelling may name several known funders.
-- Grain: one row per spelling and funder; none for a placeholder such as "None".
-- Columns:
--   spelling: The funder, as it appears in the file.
--   name: The name of a known funder, or else the most frequent spelling with the same key.

WITH spellings AS MATERIALIZED (
    SELECT
        spelling,
        count(*) AS mention_count,
        trim_funder(spelling) AS name,
        to_entity_key(name) AS text,
        regexp_extract(spelling, '(?:\(|, )([A-Z][A-Za-z]?[A-Z][A-Za-z]+)\)?$', 1) AS acronym
    FROM funder_mentions
    -- Web of Science appends "Funding Source: <database>" to a funder.
    WHERE
        NOT regexp_matches(
            lower(spelling),
            '^funding source:|^[^\pL]*(no(ne|t applicable|t funded)?|nil|unknown'
            || '|unfunded|self.funded|no (external |specific )?fund.*)?[^\pL]*$'
        )
    GROUP BY spelling
),

known_matches AS (
    SELECT spelling, unnest(list_known_funders(text)) AS name
    FROM spellings
    WHERE NOT contains(text, 'india alliance')
),

agencies AS MATERIALIZED (
    SELECT
        spelling,
        to_funder_key(
            regexp_replace(name, '^(?:UK|U\.K\.|United Kingdom) (.*Council)$|,? (?:UK|USA)$', '\1')
        ) AS name
    FROM spellings
    ANTI JOIN known_matches ON spellings.spelling = known_matches.spelling
),

known_names AS MATERIALIZED (
    SELECT spelling, name FROM known_matches
    UNION
    SELECT spelling, name FROM agencies
    WHERE name IN ('NIH', 'NSF', 'UKRI')
),

other_spellings AS MATERIALIZED (
    SELECT spellings.* FROM spellings
    ANTI JOIN known_names ON spellings.spelling = known_names.spelling
    WHERE text != ''
),

keyed AS MATERIALIZED (
    SELECT other_spellings.*, name_keys.name_key
    FROM other_spellings
    INNER JOIN abbreviate_names('other_spellings') AS name_keys
        ON other_spellings.name = name_keys.name
),

-- An acronym alone joins the one funder that the loaded records write it after.
acronyms AS (
    SELECT acronym, min(name_key) AS name_key
    FROM keyed
    WHERE acronym != ''
    GROUP BY acronym
    HAVING count(DISTINCT name_key) = 1
),

name_counts AS (
    SELECT
        keyed.spelling,
        keyed.name,
        coalesce(acronyms.name_key, keyed.name_key) AS name_key,
        acronyms.acronym IS NOT NULL OR keyed.name = upper(keyed.name) AS is_acronym,
        sum(keyed.mention_count) OVER (PARTITION BY keyed.name) AS mention_count
    FROM keyed
    LEFT JOIN acronyms ON keyed.name = acronyms.acronym
)

SELECT spelling, name FROM known_names
UNION ALL
SELECT
    spelling,
    first_value(name) OVER (
        PARTITION BY name_key ORDER BY is_acronym ASC, mention_count DESC, name ASC
    ) AS name
FROM name_counts
