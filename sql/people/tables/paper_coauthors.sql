-- The ten rarest names of each paper, among those whose block occurs more than once. The limit
-- keeps the cost of a paper linear in its number of authors.
-- Grain: one row per paper with such a name.
-- Partitions: record_partitions
-- Columns:
--   coauthors: 16 * block_id + a weight, from 1 for a name like "Li Y" to 7 for a unique one.

WITH coauthor_lists AS (
    SELECT
        doc_id,
        arg_min(
            block_id * 16 + least(greatest(initial_rarity + 4, 1), 7)::BIGINT,
            (-initial_rarity, block_id),
            10
        ) AS coauthors
    FROM author_mentions
    WHERE has_repeated_block AND doc_id BETWEEN getvariable('first_id') AND getvariable('last_id')
    GROUP BY doc_id
)

SELECT documents.doc_id, list_sort(list_distinct(coauthors)) AS coauthors, journal
FROM coauthor_lists
INNER JOIN documents ON coauthor_lists.doc_id = documents.doc_id
