-- The country of each distinct value in the records' lists of countries. A value that is no
-- country's name or code is read as a comma-separated list. `country` is NULL if that fails too.

CREATE OR REPLACE TEMP MACRO match_stated_countries() AS TABLE (
    WITH stated AS (
        SELECT DISTINCT unnest(countries) AS stated_name FROM entity_records
    ),

    candidates AS (
        SELECT
            stated_name,
            unnest([stated_name] || string_split_regex(stated_name, '[,/]| and ')) AS part
        FROM stated
    )

    SELECT DISTINCT stated_name, country_aliases.country
    FROM candidates
    LEFT JOIN country_aliases
        ON to_entity_key(part) = country_aliases.name_key AND country_aliases.kind != 'state code'
    QUALIFY
        rank() OVER (
            PARTITION BY stated_name ORDER BY country IS NULL, part != stated_name, kind = 'state'
        ) = 1
)
