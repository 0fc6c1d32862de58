-- The persons who wrote the loaded papers, each with all spellings of the name.
-- Grain: one row per person.
-- Public: Papers
-- Columns:
--   author_id: Number of the person. It can change when papers are added.
--   name: The fullest common spelling: "Jane K. Doe", or "Doe JK" if only initials are known.
--     A thesaurus replacement overrides it. Namesakes share it.

WITH spellings AS MATERIALIZED (
    SELECT
        author_id, family_name, given_name,
        first_name IS NOT NULL OR regexp_matches(given_name, '\p{Ll}{2}') IS TRUE AS is_full_name,
        min(author_mentions.orcid) AS orcid, count(*) AS paper_count
    FROM document_authors
    INNER JOIN author_mentions
        ON
            document_authors.doc_id = author_mentions.doc_id
            AND document_authors.position = author_mentions.position
    INNER JOIN paper_authorships
        ON
            document_authors.doc_id = paper_authorships.doc_id
            AND document_authors.position = paper_authorships.position
    GROUP BY author_id, family_name, given_name, is_full_name
),

respelled_authors AS MATERIALIZED (
    SELECT author_id FROM spellings
    GROUP BY author_id
    HAVING count(*) > 1
),

variants AS (
    SELECT
        *,
        -- "Mueller" counts for "Müller".
        regexp_replace(to_name_key(family_name), '([aou])e', '\1', 'g') AS family_key,
        regexp_replace(to_name_key(given_name), '([aou])e', '\1', 'g') AS given_key,
        sum(paper_count) OVER (PARTITION BY author_id, family_key) AS family_count,
        sum(paper_count) OVER (PARTITION BY author_id, family_key, given_key) AS given_count,
        sum(paper_count) OVER (PARTITION BY author_id, family_key, is_full_name) AS form_count
    FROM spellings
    SEMI JOIN respelled_authors ON spellings.author_id = respelled_authors.author_id
),

-- A given name is common if it has a fifth of the full names, or else of the initials.
persons AS (
    SELECT author_id, family_name, given_name, is_full_name, orcid, paper_count
    FROM spellings
    ANTI JOIN respelled_authors ON spellings.author_id = respelled_authors.author_id
    UNION ALL
    SELECT
        author_id,
        arg_max(
            family_name,
            (family_count, family_key, rank_spelling(family_name), paper_count, family_name)
        ) AS family_name,
        arg_max(
            given_name,
            (
                family_count, family_key, is_full_name,
                if(5 * given_count >= form_count, length(given_key), 0), given_count,
                rank_spelling(given_name), paper_count, given_name
            )
        ) AS given_name,
        arg_max(is_full_name, (family_count, family_key, is_full_name)) AS is_full_name,
        min(orcid) AS orcid,
        sum(paper_count)::BIGINT AS paper_count
    FROM variants
    GROUP BY author_id
),

replacements AS (
    SELECT author_id, min(replace_by) AS replace_by
    FROM thesaurus_authorships
    INNER JOIN document_authors
        ON
            thesaurus_authorships.doc_id = document_authors.doc_id
            AND thesaurus_authorships.position = document_authors.position
    WHERE is_label
    GROUP BY author_id
)

SELECT
    persons.author_id,
    CASE
        WHEN replace_by IS NOT NULL THEN replace_by
        WHEN is_full_name THEN given_name || ' ' || family_name
        ELSE concat_ws(' ', family_name, regexp_replace(given_name, '\PL', '', 'g'))
    END AS name,
    orcid,
    paper_count
FROM persons
LEFT JOIN replacements ON persons.author_id = replacements.author_id
ORDER BY persons.author_id
