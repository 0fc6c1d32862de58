-- Pairs of works whose variants agree in fields that identify a work, and conflict in no other.
-- Grain: one row per pair of works and rule.

WITH variants AS NOT MATERIALIZED (
    SELECT * FROM work_variants
    WHERE work_id IS NOT NULL
),

variant_keys AS (
    SELECT
        variant_id, work_id, authority, mention_count, 'page' AS rule,
        hash(surname_key, year, volume_key, page_key, source_letter) AS blocking_key
    FROM variants
    WHERE surname_key != '' AND year > 0 AND volume_key != '' AND page_key != ''
    UNION ALL
    SELECT
        variant_id, work_id, authority, mention_count, 'title' AS rule,
        hash(surname_key, year, left(title_key, 30)) AS blocking_key
    FROM variants
    WHERE surname_key != '' AND year > 0 AND title_key != ''
    UNION ALL
    SELECT
        variant_id, work_id, authority, mention_count, 'title in another year' AS rule,
        hash(surname_key, title_key) AS blocking_key
    FROM variants
    WHERE surname_key != '' AND strlen(title_key) >= 20
    UNION ALL
    SELECT
        variant_id, work_id, authority, mention_count, 'title without author' AS rule,
        hash(year, title_key) AS blocking_key
    FROM variants
    WHERE year > 0 AND strlen(title_key) >= 30
),

pairs AS (
    SELECT variant_id, representative_id, variant_keys.rule
    FROM variant_keys
    INNER JOIN choose_representatives('variant_keys') AS blocks
        ON variant_keys.rule = blocks.rule AND variant_keys.blocking_key = blocks.blocking_key
    WHERE variant_id != representative_id AND authority < 2
)

SELECT DISTINCT one.work_id, other.work_id AS linked_id, rule
FROM pairs
INNER JOIN variants AS one ON pairs.variant_id = one.variant_id
INNER JOIN variants AS other ON pairs.representative_id = other.variant_id
WHERE
    CASE
        WHEN one.work_id = other.work_id THEN FALSE
        -- A work with a DOI is merged only into a loaded paper that does not contradict it.
        WHEN
            one.authority = 1 AND NOT (
                other.authority = 2
                AND (rule = 'page' OR other.doi IS NULL OR is_preprint_doi(one.doi))
            )
            THEN FALSE
        WHEN rule = 'page' AND (one.title_key IS NULL OR other.title_key IS NULL) THEN TRUE
        -- In some journals every article starts on page 1.
        WHEN rule = 'page' AND one.page_key = '1'
            THEN
                contains(one.title_key, left(other.title_key, 20))
                OR contains(other.title_key, left(one.title_key, 20))
        WHEN rule = 'page' THEN jaro_similarity(one.title_key, other.title_key) >= 0.6
        WHEN rule = 'title' AND strlen(one.title_key) >= 20 AND one.title_key = other.title_key
            THEN (
                one.page_key != other.page_key
                AND (one.volume_key != other.volume_key OR one.source_letter != other.source_letter)
            ) IS NOT TRUE
        WHEN one.volume_key != other.volume_key OR one.page_key != other.page_key THEN FALSE
        WHEN rule = 'title in another year' THEN coalesce(abs(one.year - other.year) <= 1, TRUE)
        WHEN rule = 'title without author'
            THEN
                one.surname_key IS NULL OR other.surname_key IS NULL OR strlen(one.title_key) >= 40
                OR one.volume_key = other.volume_key OR one.page_key = other.page_key
        WHEN strlen(one.title_key) < 20
            THEN
                (one.initial != other.initial OR one.source_letter != other.source_letter)
                IS NOT TRUE
        ELSE is_title_variant(one.title_key, other.title_key)
    END
