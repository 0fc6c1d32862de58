-- The display name of each spelling of an institution. Spellings with the same key are one
-- institution per country. The name has the country as a suffix unless that country has at least
-- three quarters of the key's mentions.
-- Grain: one row per spelling and country.
-- Columns:
--   spelling: The name in address_mentions.
--   country: The country in address_mentions.
--   name: The preferred spelling: unabbreviated, then identified by a source, then most frequent.

WITH mentions AS NOT MATERIALIZED (
    SELECT * FROM address_mentions
    WHERE entity = 'institution'
),

spellings AS MATERIALIZED (
    SELECT name, country, count(*) AS mention_count, bool_or(is_identified) AS is_identified
    FROM mentions
    WHERE is_selected OR is_identified
    GROUP BY name, country
),

name_keys AS MATERIALIZED (
    SELECT * FROM abbreviate_names('mentions')
),

-- A record with one identified institution and one in its text shows a synonym, as in "Univ
-- Alicante" for "Universitat d'Alacant".
synonym_pairs AS (
    SELECT
        min(name_key) FILTER (WHERE NOT is_identified) AS name_key,
        min(name_key) FILTER (WHERE is_identified) AS identified_key
    FROM mentions
    INNER JOIN name_keys ON mentions.name = name_keys.name
    GROUP BY source_id, position
    HAVING count(*) = 2 AND count(*) FILTER (WHERE is_identified) = 1
),

synonyms AS (
    SELECT name_key, min(identified_key) AS identified_key
    FROM synonym_pairs
    WHERE
        name_key NOT IN (
            SELECT identified.name_key
            FROM name_keys AS identified
            SEMI JOIN spellings ON identified.name = spellings.name AND spellings.is_identified
        )
    GROUP BY name_key
    HAVING count(DISTINCT identified_key) = 1
),

keyed AS MATERIALIZED (
    SELECT spellings.*, coalesce(synonyms.identified_key, name_keys.name_key) AS name_key
    FROM spellings
    INNER JOIN name_keys ON spellings.name = name_keys.name
    LEFT JOIN synonyms ON name_keys.name_key = synonyms.name_key
),

country_counts AS (
    SELECT name_key, country, sum(mention_count) AS mention_count
    FROM keyed
    WHERE country IS NOT NULL
    GROUP BY name_key, country
),

main_countries AS (
    SELECT name_key, country
    FROM country_counts
    QUALIFY mention_count >= 0.75 * sum(mention_count) OVER (PARTITION BY name_key)
),

preferred AS (
    SELECT
        keyed.name AS spelling,
        keyed.country,
        coalesce(keyed.country, main_countries.country) AS institution_country,
        institution_country IS NOT DISTINCT FROM main_countries.country AS is_main,
        first_value(if(is_identified, keyed.name, expand_acronym(keyed.name))) OVER (
            PARTITION BY keyed.name_key, institution_country
            ORDER BY
                regexp_matches(keyed.name, '(?i)\b(univ|inst|hosp|coll|ctr|acad|natl)\b') ASC,
                is_identified DESC,
                keyed.name = upper(keyed.name) ASC,
                mention_count DESC,
                keyed.name ASC
        ) AS name
    FROM keyed
    LEFT JOIN main_countries ON keyed.name_key = main_countries.name_key
)

SELECT
    preferred.spelling,
    preferred.country,
    concat(preferred.name, CASE WHEN NOT is_main THEN ' (' || country_names.name || ')' END) AS name
FROM preferred
LEFT JOIN country_names ON preferred.institution_country = country_names.country
