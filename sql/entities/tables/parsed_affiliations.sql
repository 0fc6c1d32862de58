-- The countries and institutions that each distinct affiliation names. An affiliation is split into
-- addresses at semicolons and into components at commas, and each distinct component is read once.
-- Each address is read up to 2,000 characters, and each affiliation up to 500 addresses, because
-- their texts are repeated for each of their parts.
-- Grain: one row per affiliation, syntax, entity and name.
-- Columns:
--   affiliation: The text, as in source_records.
--   is_wos: As in entity_records.
--   name: The institution as it is spelled, or the code of the country.
--   country: The country of the institution's address; NULL unless it has exactly one.

WITH affiliations AS (
    SELECT DISTINCT unnest(affiliations) AS affiliation, is_wos FROM entity_records
),

address_texts AS (
    SELECT affiliation, is_wos, left(unnest(split_addresses(affiliation)[:500]), 2000) AS address
    FROM affiliations
),

addresses AS MATERIALIZED (
    SELECT *, row_number() OVER () AS address_id FROM address_texts
),

component_lists AS (
    SELECT address_id, is_wos, string_split(rtrim(address, ' .,'), ',') AS parts FROM addresses
),

components AS MATERIALIZED (
    SELECT
        address_id,
        is_wos,
        trim(unnest(parts)) AS component,
        generate_subscripts(parts, 1) AS position,
        position = len(parts) AS is_last
    FROM component_lists
),

distinct_components AS MATERIALIZED (
    SELECT component, bool_or(is_last) AS is_last
    FROM components
    GROUP BY component
),

region_candidates AS (
    SELECT component FROM distinct_components
    WHERE is_last OR strlen(component) <= 26
),

regions AS (
    SELECT * FROM match_regions('region_candidates')
),

countries AS MATERIALIZED (
    SELECT * FROM find_address_countries('addresses', 'components', 'regions')
),

-- Most components are departments, which this test rejects before the slower ones.
organization_names AS MATERIALIZED (
    SELECT component, trim_organization(component) AS name, to_entity_key(name) AS name_key
    FROM distinct_components
    WHERE
        contains(component, 'Universi')
        OR NOT regexp_matches(component, '^(Depart|Divis|Facul|Laborat|School of|College of)')
),

organizations AS MATERIALIZED (
    SELECT component, name, rank_organization(name_key) AS organization_rank
    FROM organization_names
    WHERE length(name) <= 100 AND NOT is_generic_name(name_key)
),

-- All universities of an address count, and otherwise the last organization of the best rank.
institutions AS (
    SELECT
        components.address_id,
        organizations.name,
        if(components.is_wos, 1, organization_rank) AS priority
    FROM components
    INNER JOIN organizations ON components.component = organizations.component
    WHERE
        CASE
            WHEN components.is_wos THEN position = 1 AND organization_rank IS DISTINCT FROM 0
            ELSE organization_rank > 0
        END
    QUALIFY
        rank() OVER (PARTITION BY address_id ORDER BY priority, if(priority = 1, 0, -position)) = 1
),

only_countries AS (
    SELECT address_id, min(country) AS country FROM countries
    GROUP BY address_id
    HAVING count(*) = 1
),

names AS (
    SELECT address_id, 'country' AS entity, country AS name, NULL AS country FROM countries
    UNION ALL
    SELECT institutions.address_id, 'institution' AS entity, name, only_countries.country
    FROM institutions
    LEFT JOIN only_countries ON institutions.address_id = only_countries.address_id
)

SELECT affiliation, is_wos, entity, name, min(country) AS country
FROM names
INNER JOIN addresses ON names.address_id = addresses.address_id
GROUP BY affiliation, is_wos, entity, name
