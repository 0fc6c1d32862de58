-- The institutions, countries, funders or authors that `requested_name` may mean.
-- Grain: one row per candidate of the best match type, for the ten with the most papers.
-- Parameters: kind, requested_name.
-- match_type is 1 for an identifier; 2 for the same words in any order; 3 for a name that has all
-- the words, where a single letter matches an initial; and 4 for a similar spelling, which is only
-- a suggestion. A person matches by any of their bylines, and only by type 1 or 3, since
-- "Wang Y" may also be a fuller name.

WITH entity_counts AS (
    SELECT name, count(*) AS paper_count
    FROM document_entities
    WHERE entity = getvariable('kind')
    GROUP BY name
),

persons AS (
    SELECT
        author_id,
        count(*) AS paper_count,
        min({ 'doc_id': doc_id, 'position': position }) AS byline
    FROM document_authors
    WHERE getvariable('kind') = 'author'
    GROUP BY author_id
),

named AS (
    SELECT
        entity_counts.name AS selector,
        coalesce(country_names.name, entity_counts.name) AS name,
        paper_count,
        country_names.country AS identifier,
        NULL AS orcid,
        NULL AS doc_id
    FROM entity_counts
    LEFT JOIN country_names
        ON getvariable('kind') = 'country' AND entity_counts.name = country_names.country
    UNION ALL
    SELECT
        byline.doc_id || ':' || byline.position AS selector,
        authors.name,
        persons.paper_count,
        authors.author_id::VARCHAR AS identifier,
        authors.orcid,
        byline.doc_id
    FROM persons
    INNER JOIN authors ON persons.author_id = authors.author_id
),

compared AS (
    SELECT
        *,
        to_search_words(name) AS words,
        to_search_words(getvariable('requested_name')) AS requested_words,
        CASE
            WHEN
                upper(trim(getvariable('requested_name'))) = identifier
                OR clean_orcid(getvariable('requested_name')) = orcid
                THEN 1
            WHEN len(requested_words) = 0 THEN NULL
            WHEN
                words = requested_words AND (
                    getvariable('kind') != 'author'
                    OR list_min([length(word) FOR word IN words]) > 1
                )
                THEN 2
            WHEN
                list_has_all(
                    words || [left(word, 1) FOR word IN words IF getvariable('kind') = 'author'],
                    requested_words
                )
                THEN 3
            WHEN jaro_winkler_similarity(lower(name), lower(getvariable('requested_name'))) > 0.85
                THEN 4
        END AS match_type
    FROM named
),

best_matches AS (
    SELECT *, count(*) OVER () AS candidate_count
    FROM compared
    WHERE match_type = (SELECT min(other.match_type) FROM compared AS other)
    ORDER BY paper_count DESC, selector ASC
    LIMIT 10
)

SELECT
    selector, name, paper_count, identifier, orcid, candidate_count,
    match_type < 4 AS is_match,
    documents.title AS example_title
FROM best_matches
LEFT JOIN documents ON best_matches.doc_id = documents.doc_id
ORDER BY paper_count DESC, selector ASC
