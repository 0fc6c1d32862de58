-- The papers with a country whose addresses can show international collaboration. Omitted are:
-- papers that have the address of only one of several authors, as PubMed has until 2013; papers
-- with one author, in a format and year where most others are omitted, since they would dominate
-- the sample; and files that give one address per paper and do not say whose.
-- Grain: one row per paper.
-- Columns:
--   is_international: Whether the paper has addresses in several countries.

WITH records AS (
    SELECT
        doc_id,
        source_id,
        position,
        format,
        year,
        coalesce(len(authorships), 0) AS author_count,
        [
            len(author.affiliations) FOR author IN coalesce(authorships, [])
            IF len(author.affiliations) + len(author.institutions) > 0
        ] AS address_counts,
        len(affiliations) AS address_count
    FROM entity_records
),

selected_records AS (
    SELECT source_id, position, count(*) AS country_count
    FROM address_mentions
    WHERE is_selected AND entity = 'country'
    GROUP BY source_id, position
),

classified AS (
    SELECT
        records.*,
        author_count > 1 AND len(address_counts) = 1 AND address_count <= address_counts[1]
            AS is_partial,
        bool_or(len(address_counts) > 0 OR address_count > 1 OR country_count > 1)
            OVER (PARTITION BY records.source_id) AS has_complete_source
    FROM records
    INNER JOIN selected_records
        ON
            records.source_id = selected_records.source_id
            AND records.position = selected_records.position
),

sampled AS (
    SELECT doc_id
    FROM classified
    WINDOW format_years AS (PARTITION BY format, year)
    QUALIFY
        has_complete_source AND NOT is_partial AND (
            author_count != 1
            OR 2 * count(*) FILTER (WHERE is_partial) OVER format_years
            <= count(*) FILTER (WHERE author_count != 1) OVER format_years
        )
)

SELECT doc_id, count(*) > 1 AS is_international
FROM document_entities
WHERE entity = 'country' AND doc_id IN (SELECT sampled.doc_id FROM sampled)
GROUP BY doc_id
ORDER BY doc_id
