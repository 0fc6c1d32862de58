-- The countries of each address. In a run of regions, as in "Lebanon, NH, USA", the last counts,
-- but Hong Kong, Macao, Taiwan and Puerto Rico keep their own codes. A state counts only where the
-- address names no country.
-- Input relations: `addresses` (address_id, address); `components` (address_id, position, is_last,
-- component); `regions`, as match_regions returns it.

CREATE OR REPLACE TEMP MACRO find_address_countries(addresses, components, regions) AS TABLE (
    WITH mentions AS MATERIALIZED (
        SELECT part.address_id, part.position, part.is_last, region.*
        FROM query_table(components) AS part
        INNER JOIN query_table(regions) AS region ON part.component = region.component
        WHERE
            part.is_last
            OR (region.is_whole AND part.position > 1 AND region.kind != 'code')
            OR (region.kind = 'state code' AND regexp_matches(region.component, '\d{5}'))
    ),

    resolved AS (
        SELECT
            mentions.address_id,
            mentions.kind,
            CASE
                WHEN
                    mentions.country IN ('CN', 'US')
                    AND previous.country IN ('HK', 'MO', 'TW', 'PR')
                    THEN previous.country
                ELSE
                    resolve_ambiguous_region(mentions.name_key, mentions.country, full_text.address)
            END AS country
        FROM mentions
        INNER JOIN query_table(addresses) AS full_text ON mentions.address_id = full_text.address_id
        LEFT JOIN mentions AS previous
            ON
                mentions.address_id = previous.address_id
                AND mentions.position - 1 = previous.position
        ANTI JOIN mentions AS successors
            ON
                mentions.address_id = successors.address_id
                AND mentions.position + 1 = successors.position
                AND successors.is_whole
    )

    SELECT DISTINCT address_id, country
    FROM resolved
    WHERE country IS NOT NULL
    QUALIFY rank() OVER (PARTITION BY address_id ORDER BY kind != 'country') = 1
)
