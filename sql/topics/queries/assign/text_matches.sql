-- The loaded paper or outside work that each reference given as text names. The new papers' keys
-- come from matching their references among themselves, so they can differ from the warehouse's.
-- A reference matches by its key, else by title and year, else by author, year, volume and page.
-- Input relations: new_papers.

WITH new_variants AS MATERIALIZED (
    SELECT DISTINCT unnest(text_references, max_depth := 2) FROM new_papers
),

known_works AS NOT MATERIALIZED (
    SELECT
        coalesce(work_merges.cited, work_variants.work_id) AS doc_id, work_variants.work_id,
        variant_id, authority, title_key, surname_key, year, volume_key, page_key
    FROM work_variants
    LEFT JOIN work_merges ON work_variants.work_id = work_merges.work_id
    WHERE work_variants.work_id IS NOT NULL
),

titled_works AS (
    SELECT doc_id, authority, title_key, year FROM known_works
    UNION ALL
    SELECT doc_id, 2 AS authority, to_title_key(title) AS title_key, year
    FROM documents
    WHERE EXISTS (SELECT 1 FROM new_variants)
),

matches AS (
    SELECT new_variants.cited, known_works.doc_id, known_works.authority, 1 AS rule_rank
    FROM new_variants
    INNER JOIN known_works ON new_variants.variant_id = known_works.variant_id
    UNION ALL
    SELECT new_variants.cited, known_works.doc_id, known_works.authority, 1 AS rule_rank
    FROM new_variants
    INNER JOIN known_works ON new_variants.work_id = known_works.work_id
    UNION ALL
    SELECT new_variants.cited, titled_works.doc_id, titled_works.authority, 2 AS rule_rank
    FROM new_variants
    INNER JOIN titled_works ON new_variants.title_key = titled_works.title_key
    WHERE length(new_variants.title_key) >= 25 AND abs(new_variants.year - titled_works.year) <= 1
    UNION ALL
    SELECT cited, doc_id, authority, 3 AS rule_rank
    FROM new_variants
    INNER JOIN known_works
        ON
            new_variants.surname_key = known_works.surname_key
            AND new_variants.year = known_works.year
            AND new_variants.volume_key = known_works.volume_key
            AND new_variants.page_key = known_works.page_key
)

SELECT cited, arg_min(doc_id, (rule_rank, -authority, doc_id)) AS doc_id
FROM matches
GROUP BY cited
