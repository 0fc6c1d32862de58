-- The institutions and countries of each record: those that its source identified, and those that
-- its affiliations name.
-- Grain: one row per record, entity, origin and name, and per country of an institution.
-- Columns:
--   position: Index of the record in its file.
--   is_identified: Whether the source gives the name in a field of its own.
--   name: The institution as it is spelled, or the code of the country.
--   country: The country of the institution; NULL if unknown.
--   is_selected: Whether the paper takes this entity from this record and origin. The published
--     version precedes a preprint, identified names precede text, and more names precede fewer.

WITH records AS NOT MATERIALIZED (
    SELECT
        *,
        -- Web of Science also lists the groups that a university belongs to.
        [
            institution FOR institution IN institutions
            IF NOT is_wos OR len(institutions) = 1 OR NOT regexp_matches(
                institution.name,
                '(?i)univ.* system\b|system of higher|consortium|research partnership|^udice|^rluk'
                || '|knowledge bank|technology domain|league of european|^university of london$'
            )
        ] AS member_institutions
    FROM entity_records
),

identified_institutions AS (
    SELECT source_id, position, unnest(member_institutions) AS institution FROM records
),

stated_countries AS (
    SELECT source_id, position, unnest(countries) AS stated_name FROM entity_records
),

affiliations AS (
    SELECT source_id, position, is_wos, unnest(affiliations) AS affiliation FROM entity_records
),

mentions AS (
    SELECT
        source_id,
        position,
        'institution' AS entity,
        TRUE AS is_identified,
        institution.name,
        institution.country
    FROM identified_institutions
    UNION
    SELECT
        source_id,
        position,
        'country' AS entity,
        TRUE AS is_identified,
        matches.country AS name,
        NULL AS country
    FROM stated_countries
    INNER JOIN match_stated_countries() AS matches
        ON stated_countries.stated_name = matches.stated_name
    WHERE matches.country IS NOT NULL
    UNION
    SELECT source_id, position, entity, FALSE AS is_identified, name, country
    FROM affiliations
    INNER JOIN parsed_affiliations AS parsed
        ON affiliations.affiliation = parsed.affiliation AND affiliations.is_wos = parsed.is_wos
),

name_counts AS (
    SELECT source_id, position, entity, is_identified, count(*) AS name_count
    FROM mentions
    GROUP BY source_id, position, entity, is_identified
),

origins AS (
    SELECT
        record.doc_id,
        name_counts.*,
        row_number() OVER (
            PARTITION BY record.doc_id, entity
            ORDER BY
                record.is_preprint_version ASC, is_identified DESC, name_count DESC,
                record.format_rank ASC, record.source_id ASC, record.position ASC
        ) = 1 AS is_selected
    FROM name_counts
    INNER JOIN entity_records AS record
        ON name_counts.source_id = record.source_id AND name_counts.position = record.position
)

SELECT origins.doc_id, mentions.*, origins.is_selected -- noqa: AM04
FROM mentions
INNER JOIN origins
    ON
        mentions.source_id = origins.source_id
        AND mentions.position = origins.position
        AND mentions.entity = origins.entity
        AND mentions.is_identified = origins.is_identified
