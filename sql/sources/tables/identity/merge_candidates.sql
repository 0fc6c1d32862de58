-- Papers that share a title but no identifier with another, where one of them is a preprint or has
-- no explicit id. Other papers cannot be merged by title, so a corpus without such records does not
-- normalize its titles.
-- Grain: one row per role, paper and title.
-- Columns:
--   title_key: The title, normalized.
--   is_preprint: Whether any record of the paper is a preprint.
--   id_schemes: Kinds of id that the paper has, other than a DOI: `explicit`, or a database's name.
--   key_rank: Precedence of its key as a doc_id: 1 for an explicit id, 2 for a DOI, 3 for a
--     database's id and 4 for a key of the text.
--   author_words: The words of its first author's name, without initials.
--   journal_key: The journal's name, normalized.
--   volume_key: The number of its volume.
--   issue_key: The number of its issue.
--   page_key: The number of its first page.
--   abstract_key: The first letters of its abstract.

WITH records AS NOT MATERIALIZED (
    SELECT
        *,
        (explicit_id IS NOT NULL AND text_key IS NULL) AS has_explicit_id,
        is_preprint_record(publication_types, doi) AS is_preprint
    FROM source_records
),

mergeable_titles AS (
    SELECT DISTINCT role, to_title_key(title) AS title_key
    FROM records
    WHERE is_preprint OR NOT has_explicit_id
),

record_papers AS (
    SELECT * FROM list_record_papers()
    WHERE EXISTS (SELECT 1 FROM mergeable_titles)
),

titled_records AS (
    SELECT source_id, position, role, to_title_key(title) AS title_key
    FROM source_records
    WHERE EXISTS (SELECT 1 FROM mergeable_titles)
),

shared_titles AS (
    SELECT DISTINCT titled_records.role, record_papers.paper, titled_records.title_key
    FROM titled_records
    SEMI JOIN mergeable_titles
        ON
            titled_records.role = mergeable_titles.role
            AND titled_records.title_key = mergeable_titles.title_key
    INNER JOIN record_papers
        ON
            titled_records.role = record_papers.role
            AND titled_records.source_id = record_papers.source_id
            AND titled_records.position = record_papers.position
    QUALIFY
        count(DISTINCT record_papers.paper)
            OVER (PARTITION BY titled_records.role, titled_records.title_key)
        > 1
)

SELECT
    shared_titles.role,
    shared_titles.paper,
    shared_titles.title_key,
    bool_or(is_preprint) AS is_preprint,
    list_sort(list_distinct(flatten(list([
        if(has_explicit_id, 'explicit', NULL),
        if(openalex_key IS NULL, split_part(vendor_id, ':', 1), 'openalex')
    ])))) AS id_schemes,
    min(CASE
        WHEN has_explicit_id THEN 1
        WHEN shared_titles.paper = doi_key THEN 2
        WHEN text_key IS NULL THEN 3
        ELSE 4
    END) AS key_rank,
    min(doi) AS doi,
    arg_min(year, (format_rank, year)) AS year,
    arg_min(
        regexp_extract_all(lower(strip_accents(authors[1])), '\pL{2,}'), (format_rank, authors[1])
    ) AS author_words,
    min(to_match_key(journal)) AS journal_key,
    min(to_locator_key(volume)) AS volume_key,
    min(to_locator_key(issue)) AS issue_key,
    min(to_locator_key(first_page)) AS page_key,
    min(to_match_key(abstract[:200])[:60]) AS abstract_key
FROM shared_titles
INNER JOIN record_papers
    ON shared_titles.role = record_papers.role AND shared_titles.paper = record_papers.paper
INNER JOIN records
    ON
        shared_titles.role = records.role
        AND record_papers.source_id = records.source_id
        AND record_papers.position = records.position
GROUP BY shared_titles.role, shared_titles.paper, shared_titles.title_key
