-- Links for references that lack a volume or a page, such as those to books and conference papers.
-- Their fields do not identify a work, so a rule applies only if all variants with its key agree.
-- Grain: one row per pair of works and rule.

WITH incomplete_variants AS NOT MATERIALIZED (
    SELECT surname_key, year FROM work_variants
    WHERE volume_key IS NULL OR page_key IS NULL
),

variants AS (
    SELECT
        variant_id, work_id, authority, mention_count, surname_key, initial, year, volume_key,
        page_key, source_letter, title_key,
        to_name_words(source) AS source_words,
        if(volume_key IS NULL OR page_key IS NULL, to_name_words(title), NULL) AS title_words
    FROM work_variants
    SEMI JOIN incomplete_variants
        ON
            work_variants.surname_key IS NOT DISTINCT FROM incomplete_variants.surname_key
            AND work_variants.year = incomplete_variants.year
    WHERE work_id IS NOT NULL
),

all_keys AS (
    SELECT
        variant_id, work_id, authority, mention_count,
        unnest(['first page', 'volume', 'source', 'source', 'source', 'source without author'])
            AS rule,
        unnest([
            surname_key || '|' || initial || year || nullif(page_key, '1'),
            surname_key || '|' || initial || year || volume_key || source_letter,
            surname_key || year || abbreviate_words(source_words, 2),
            surname_key || year || abbreviate_words(title_words, 2),
            -- A longer key separates works whose short keys collide.
            surname_key || '|' || year || abbreviate_words(coalesce(title_words, source_words), 4),
            CASE
                WHEN page_key IS NULL
                    THEN
                        year || abbreviate_words(coalesce(title_words, source_words), 2)
                        || left(coalesce(title_words, source_words)[3], 2)
            END
        ]) AS blocking_key
    FROM variants
),

variant_keys AS (
    SELECT * FROM all_keys
    WHERE blocking_key IS NOT NULL
),

members AS (
    SELECT variant_keys.rule, variant_keys.blocking_key, variant_id, representative_id
    FROM variant_keys
    INNER JOIN choose_representatives('variant_keys') AS blocks
        ON variant_keys.rule = blocks.rule AND variant_keys.blocking_key = blocks.blocking_key
),

consistent_blocks AS (
    SELECT rule, blocking_key
    FROM members
    INNER JOIN variants ON members.variant_id = variants.variant_id
    GROUP BY rule, blocking_key
    HAVING (
        min(if(authority > 0, work_id, NULL)) != max(if(authority > 0, work_id, NULL))
        OR min(title_key) != max(title_key) AND NOT is_title_variant(min(title_key), max(title_key))
        OR min(volume_key) != max(volume_key)
        OR min(page_key) != max(page_key)
        OR min(surname_key) != max(surname_key)
    ) IS NOT TRUE
)

SELECT DISTINCT one.work_id, other.work_id AS linked_id, members.rule
FROM members
SEMI JOIN consistent_blocks
    ON
        members.rule = consistent_blocks.rule
        AND members.blocking_key = consistent_blocks.blocking_key
INNER JOIN variants AS one ON members.variant_id = one.variant_id
INNER JOIN variants AS other ON members.representative_id = other.variant_id
WHERE
    CASE
        WHEN one.work_id = other.work_id OR one.authority > 0 OR one.initial != other.initial
            THEN FALSE
        WHEN members.rule = 'first page' THEN TRUE
        WHEN members.rule = 'volume' THEN have_same_words(one.source_words, other.source_words)
        WHEN one.title_key IS NOT NULL AND other.title_key IS NOT NULL THEN FALSE
        WHEN members.rule = 'source without author' AND one.surname_key = other.surname_key
            THEN FALSE
        ELSE
            have_same_words(one.source_words, other.source_words)
            OR have_same_words(one.source_words, other.title_words)
            OR have_same_words(one.title_words, other.source_words)
    END
