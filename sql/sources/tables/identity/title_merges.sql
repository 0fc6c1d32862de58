-- Papers that are merged into another with the same title: duplicates that share no identifier, and
-- preprints of a loaded paper. See docs/matching.md for the rules.
-- Grain: one row per role and paper that is merged into another.
-- Columns:
--   is_preprint_version: Whether the paper is a preprint and doc_id its published version.

WITH candidates AS (
    -- A short title, such as "Editorial", only matches within one journal and year.
    SELECT *, if(length(title_key) < 25, concat(journal_key, year), '') AS block_key
    FROM merge_candidates
),

-- Each paper is paired with itself too.
duplicate_pairs AS (
    SELECT DISTINCT one.role, one.paper, other.paper AS duplicate, other.key_rank
    FROM candidates AS one
    INNER JOIN candidates AS other
        ON
            one.role = other.role
            AND one.title_key = other.title_key
            AND one.block_key = other.block_key
            AND one.is_preprint = other.is_preprint
    WHERE
        one.paper = other.paper OR (
            NOT list_has_any(one.id_schemes, other.id_schemes)
            AND coalesce(abs(one.year - other.year) <= 1, TRUE)
            AND coalesce(one.volume_key = other.volume_key, TRUE)
            AND coalesce(one.page_key = other.page_key, one.issue_key = other.issue_key, TRUE)
            AND coalesce(list_has_any(one.author_words, other.author_words), TRUE)
            AND CASE
                WHEN one.doi != other.doi
                    THEN
                        one.page_key = other.page_key
                        OR (one.year = other.year AND one.journal_key = other.journal_key)
                        AND one.id_schemes != [] AND other.id_schemes != []
                WHEN length(one.title_key) < 25
                    THEN
                        one.page_key = other.page_key OR one.abstract_key = other.abstract_key
                        OR (
                            length(one.title_key) >= 15
                            AND list_has_any(one.author_words, other.author_words)
                            AND coalesce(one.abstract_key = other.abstract_key, TRUE)
                        )
                WHEN one.year != other.year
                    THEN
                        one.page_key = other.page_key OR one.journal_key = other.journal_key
                        AND list_has_any(one.author_words, other.author_words)
                ELSE
                    list_has_any(one.author_words, other.author_words)
                    OR coalesce(one.journal_key = other.journal_key, TRUE)
                    OR one.abstract_key = other.abstract_key
            END
        )
),

duplicate_groups AS (
    SELECT role, paper, list(duplicate ORDER BY key_rank, duplicate) AS members
    FROM duplicate_pairs
    GROUP BY role, paper
),

-- A group is merged only if all its members match each other and nothing else.
deduplicated AS (
    SELECT
        role,
        paper,
        if(count(*) OVER (PARTITION BY role, members) = len(members), members[1], paper) AS doc_id
    FROM duplicate_groups
),

versions AS (
    SELECT merge_candidates.role, doc_id, title_key, is_preprint, year, author_words
    FROM merge_candidates
    INNER JOIN deduplicated
        ON merge_candidates.role = deduplicated.role AND merge_candidates.paper = deduplicated.paper
    WHERE length(title_key) >= 20
),

published_versions AS (
    SELECT preprint.role, preprint.doc_id, min(published.doc_id) AS published_id
    FROM versions AS preprint
    INNER JOIN versions AS published
        ON preprint.role = published.role AND preprint.title_key = published.title_key
    WHERE
        preprint.is_preprint AND NOT published.is_preprint
        AND list_has_any(preprint.author_words, published.author_words)
        AND coalesce(published.year - preprint.year BETWEEN -1 AND 5, TRUE)
    GROUP BY preprint.role, preprint.doc_id
    HAVING count(DISTINCT published.doc_id) = 1
)

SELECT
    deduplicated.role,
    paper,
    coalesce(published_id, deduplicated.doc_id) AS doc_id,
    published_id IS NOT NULL AS is_preprint_version
FROM deduplicated
LEFT JOIN published_versions
    ON
        deduplicated.role = published_versions.role
        AND deduplicated.doc_id = published_versions.doc_id
WHERE paper != coalesce(published_id, deduplicated.doc_id)
