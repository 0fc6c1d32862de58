-- The authors, institutions, countries and funders with the most papers in the whole map.
-- Grain: one row per entity and position, at most twenty per entity.
-- Public: Topic profiles
-- Columns:
--   entity: `author`, `institution`, `country` or `funder`.
--   name: The name, or the ISO 3166 alpha-2 code of a country.
--   paper_count: Number of its papers that have a topic.
--   fractional_count: The same, each counted as 1 / the paper's number of names of this entity.
--   author_id: The person, as listed in authors; NULL for the other entities.

WITH mentions AS (
    SELECT doc_id, entity, name, NULL AS author_id, weight FROM document_entities
    UNION ALL
    SELECT
        document_authors.doc_id,
        'author' AS entity,
        authors.name,
        authors.author_id,
        1 / count(*) OVER (PARTITION BY document_authors.doc_id) AS weight
    FROM document_authors
    INNER JOIN authors ON document_authors.author_id = authors.author_id
)

SELECT
    entity,
    row_number() OVER (
        PARTITION BY entity ORDER BY count(*) DESC, exact_sum(weight) DESC, name ASC, author_id ASC
    ) AS position,
    name,
    count(*) AS paper_count,
    exact_sum(weight) AS fractional_count,
    author_id
FROM mentions
WHERE
    doc_id IN (
        SELECT assigned.doc_id FROM document_topics AS assigned
        WHERE topic_id IS NOT NULL
    )
GROUP BY entity, name, author_id
QUALIFY position <= 20
ORDER BY entity, position
