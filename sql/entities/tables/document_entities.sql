-- The institutions, countries and funders of each paper, after the thesaurus is applied.
-- Grain: one row per paper, entity and name.
-- Public: Papers
-- Columns:
--   name: Name of the institution or funder, or the ISO 3166 alpha-2 code of the country.
--   weight: Fractional count: 1 / the paper's number of names of this entity.

WITH mentions AS MATERIALIZED (
    SELECT mention.doc_id, mention.entity, names.spelling, names.name
    FROM address_mentions AS mention
    INNER JOIN institution_names AS names
        ON mention.name = names.spelling AND mention.country IS NOT DISTINCT FROM names.country
    WHERE mention.is_selected AND mention.entity = 'institution'
    UNION ALL
    SELECT mention.doc_id, 'funder' AS entity, names.spelling, names.name
    FROM funder_mentions AS mention
    INNER JOIN funder_names AS names ON mention.spelling = names.spelling
),

variants AS (
    SELECT DISTINCT entity, name, lower(unnest([spelling, name])) AS variant FROM mentions
),

-- A replacement that is a known spelling, in any case, joins that spelling's display name.
display_names AS (
    SELECT entity, variant, arg_min(name, (lower(name) != variant, name)) AS name
    FROM variants
    WHERE
        variant IN (SELECT lower(replace_by) FROM thesaurus)
        AND lower(name) NOT IN (SELECT label FROM thesaurus)
    GROUP BY entity, variant
),

replaced AS (
    SELECT
        mentions.doc_id,
        mentions.entity,
        mentions.name,
        coalesce(by_spelling.label, by_name.label) IS NOT NULL AS is_replaced,
        if(by_spelling.label IS NULL, by_name.replace_by, by_spelling.replace_by) AS replace_by
    FROM mentions
    LEFT JOIN thesaurus AS by_spelling ON lower(mentions.spelling) = by_spelling.label
    LEFT JOIN thesaurus AS by_name ON lower(mentions.name) = by_name.label
),

-- A code is never ignored, since a thesaurus of terms may list "in" or "it".
country_replacements AS (
    SELECT
        country_names.country,
        CASE
            WHEN thesaurus.label IS NULL OR thesaurus.replace_by IS NOT NULL
                THEN coalesce(nullif(by_code.country, country_names.country), by_name.country)
        END AS name
    FROM country_names
    LEFT JOIN thesaurus ON lower(country_names.name) = thesaurus.label
    LEFT JOIN country_aliases AS by_code
        ON lower(country_names.country) = by_code.name_key AND by_code.kind = 'country'
    LEFT JOIN country_aliases AS by_name
        ON to_entity_key(country_names.name) = by_name.name_key AND by_name.kind = 'country'
),

corrected AS (
    SELECT
        replaced.doc_id,
        replaced.entity,
        if(is_replaced, coalesce(display_names.name, replace_by), replaced.name) AS name
    FROM replaced
    LEFT JOIN display_names
        ON replaced.entity = display_names.entity AND lower(replace_by) = display_names.variant
    UNION
    SELECT mention.doc_id, mention.entity, country_replacements.name
    FROM address_mentions AS mention
    INNER JOIN country_replacements ON mention.name = country_replacements.country
    WHERE mention.is_selected AND mention.entity = 'country'
)

SELECT doc_id, entity, name, 1 / count(*) OVER (PARTITION BY doc_id, entity) AS weight
FROM corrected
WHERE name IS NOT NULL
ORDER BY doc_id, entity, name
