-- What all records of a paper say about each name in documents.authors. A record with another
-- author list contributes the names that match in the family name's last word and the first
-- initial, in order of occurrence.
-- Grain: one row per paper and position.
-- Partitions: record_partitions

WITH records AS (
    SELECT
        matched.doc_id, matched.is_only_record, record.source_id, record.position AS record_index,
        record.format_rank, record.authors, record.authorships,
        matched.is_only_record OR record.authors = documents.authors AS is_paper_list,
        CASE
            WHEN NOT list_bool_or([len(author.affiliations) > 0 FOR author IN record.authorships])
                THEN record.affiliations[1]
        END AS paper_address
    FROM source_records AS record
    INNER JOIN record_documents AS matched
        ON record.source_id = matched.source_id AND record.position = matched.position
    INNER JOIN documents ON matched.doc_id = documents.doc_id
    WHERE
        matched.role = 'study'
        AND matched.doc_id BETWEEN getvariable('first_id') AND getvariable('last_id')
        AND is_in_key_range(record.explicit_id, getvariable('first_key'), getvariable('last_key'))
),

entries AS (
    SELECT
        * EXCLUDE (authors, authorships),
        generate_subscripts(authors, 1) AS position,
        unnest(authors) AS name,
        unnest(authorships) AS authorship
    FROM records
),

record_authorships AS MATERIALIZED (
    SELECT
        * EXCLUDE (authorship, paper_address),
        if(authorship.family_name IS NULL, split_name(name).family_name, authorship.family_name)
            AS family_name,
        if(
            authorship.family_name IS NULL, nullif(split_name(name).given_name, ''),
            authorship.given_name
        ) AS given_name,
        authorship.orcid,
        authorship.vendor_id,
        coalesce(authorship.affiliations[1], authorship.institutions[1], paper_address)
            AS affiliation
    FROM entries
    WHERE name IS NOT NULL
),

keyed_authorships AS (
    SELECT
        *,
        concat(regexp_extract(fold_name(family_name), '\pL*$'), ' ', fold_name(given_name)[1])
            AS match_key,
        row_number() OVER (PARTITION BY source_id, record_index, match_key ORDER BY position)
            AS occurrence
    FROM record_authorships
    WHERE NOT is_only_record
),

paper_positions AS (
    SELECT doc_id, position, name, min((match_key, occurrence)) AS position_key
    FROM keyed_authorships
    WHERE is_paper_list
    GROUP BY doc_id, position, name
),

aligned_authorships AS (
    SELECT * FROM keyed_authorships
    WHERE is_paper_list
    UNION ALL
    SELECT other.* REPLACE (paper_positions.position AS position, paper_positions.name AS name)
    FROM keyed_authorships AS other
    INNER JOIN paper_positions
        ON
            other.doc_id = paper_positions.doc_id
            AND (other.match_key, other.occurrence) = paper_positions.position_key
    WHERE NOT other.is_paper_list
)

SELECT
    doc_id, position, name, family_name, given_name, orcid,
    if(vendor_id IS NULL, [], [vendor_id]) AS vendor_ids, affiliation
FROM record_authorships
WHERE is_only_record
UNION ALL
SELECT
    doc_id,
    position,
    name,
    arg_min(family_name, (-length(family_name), format_rank, family_name)) AS family_name,
    arg_min(given_name, (-length(to_name_key(given_name)), format_rank, given_name)) AS given_name,
    arg_min(orcid, (format_rank, orcid)) AS orcid,
    list_sort(list_distinct(list(vendor_id))) AS vendor_ids,
    arg_min(affiliation, (format_rank, affiliation)) AS affiliation
FROM aligned_authorships
GROUP BY doc_id, position, name
