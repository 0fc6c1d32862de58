-- The affiliations in which no country or no institution was recognized, where the source does not
-- identify one either, and the values of a column of countries that name no country.
-- Grain: one row per text.
-- Public: Papers
-- Columns:
--   affiliation: The text, without email addresses.
--   lacks_country: Whether no country was recognized.
--   lacks_institution: Whether no institution was recognized.

WITH affiliations AS (
    SELECT doc_id, is_wos, unnest(affiliations) AS affiliation FROM entity_records
),

expected AS (
    SELECT *, unnest(['country', 'institution']) AS entity FROM affiliations
),

stated_countries AS (
    SELECT doc_id, unnest(countries) AS stated_name FROM entity_records
    WHERE len(affiliations) = 0
),

failures AS (
    SELECT doc_id, affiliation, entity
    FROM expected
    ANTI JOIN address_mentions AS mention
        ON
            expected.doc_id = mention.doc_id
            AND expected.entity = mention.entity
            AND mention.is_identified
    ANTI JOIN parsed_affiliations AS parsed
        ON
            expected.affiliation = parsed.affiliation
            AND expected.is_wos = parsed.is_wos
            AND expected.entity = parsed.entity
    UNION ALL
    SELECT doc_id, stated_countries.stated_name AS affiliation, 'country' AS entity
    FROM stated_countries
    INNER JOIN match_stated_countries() AS matches
        ON stated_countries.stated_name = matches.stated_name
    WHERE matches.country IS NULL
)

SELECT
    affiliation,
    bool_or(entity = 'country') AS lacks_country,
    bool_or(entity = 'institution') AS lacks_institution,
    count(DISTINCT doc_id) AS paper_count
FROM failures
GROUP BY affiliation
ORDER BY paper_count DESC, affiliation ASC
