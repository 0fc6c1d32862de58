-- The rows of work_merges.
-- Input relations: field_links, partial_links, title_links, aligned_links.

WITH directed_links AS (
    SELECT work_id, linked_id, rule FROM field_links
    UNION ALL
    SELECT work_id, linked_id, rule FROM partial_links
    UNION ALL
    SELECT work_id, linked_id, rule FROM title_links
    UNION ALL
    SELECT work_id, linked_id, rule FROM aligned_links
),

links AS (
    SELECT
        unnest([work_id, linked_id]) AS work_id,
        unnest([directed_links.linked_id, directed_links.work_id]) AS linked_id,
        rule,
        list_position(
            ['page', 'title', 'aligned lists', 'title in another year', 'title without author'],
            rule
        ) AS rule_rank
    FROM directed_links
),

works AS (
    SELECT work_variants.work_id, max(authority) AS authority, sum(mention_count) AS mention_count
    FROM work_variants
    SEMI JOIN links ON work_variants.work_id = links.work_id
    GROUP BY work_variants.work_id
),

first_round AS (
    SELECT * FROM follow_best_links('links', 'works')
),

remaining_links AS (
    SELECT
        coalesce(one.cited, links.work_id) AS work_id,
        coalesce(other.cited, links.linked_id) AS linked_id,
        links.rule,
        links.rule_rank
    FROM links
    LEFT JOIN first_round AS one ON links.work_id = one.work_id
    LEFT JOIN first_round AS other ON links.linked_id = other.work_id
    -- Only a direct link may merge a work that has an identifier.
    SEMI JOIN works
        ON coalesce(one.cited, links.work_id) = works.work_id AND works.authority = 0
),

second_round AS (
    SELECT * FROM follow_best_links('remaining_links', 'works')
)

SELECT
    first_round.work_id, coalesce(second_round.cited, first_round.cited) AS cited, first_round.rule
FROM first_round
LEFT JOIN second_round ON first_round.cited = second_round.work_id
UNION ALL
SELECT work_id, cited, rule FROM second_round
