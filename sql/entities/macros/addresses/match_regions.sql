-- The country that each component of an address names: as a whole, or else with its last words.
-- Postal codes are ignored. A code counts only in upper case.
-- Input relations: `components` (component).

CREATE OR REPLACE TEMP MACRO match_regions(components) AS TABLE (
    WITH texts AS (
        SELECT
            component,
            string_split(
                to_entity_key(regexp_replace(component, '[A-Z]{0,2}-?\d[\dA-Z]*\b|\d+', ' ', 'g')),
                ' '
            ) AS words
        FROM query_table(components)
    ),

    suffixes AS (
        SELECT component, words, unnest(range(1, least(len(words), 7) + 1)) AS word_count
        FROM texts
        WHERE words[-1] IN (SELECT string_split(name_key, ' ')[-1] FROM country_aliases)
    )

    SELECT
        component,
        country_aliases.name_key,
        country_aliases.kind,
        country_aliases.country,
        word_count = len(words) AS is_whole
    FROM suffixes
    INNER JOIN country_aliases
        ON array_to_string(words[-word_count:], ' ') = country_aliases.name_key
    WHERE
        CASE
            WHEN kind = 'code' THEN length(name_key) = 3 AND rtrim(component, '.') = upper(name_key)
            WHEN kind = 'state code'
                -- With a ZIP code, or alone: "Palermo PA" and "Perth WA 6009" are not matched.
                THEN
                    contains(component, upper(name_key))
                    AND (regexp_matches(component, '^[A-Z]+\.?$|[A-Z] \d{5}\b') OR country != 'US')
            ELSE TRUE
        END
    QUALIFY
        row_number() OVER (PARTITION BY component ORDER BY word_count DESC, kind != 'country' ASC)
        = 1
)
