-- The papers that an edit applies to in the current map, with their part.
-- Grain: one row per paper.
-- Parameters: edit_id, is_excluded, stored_count.
-- Input relations: edit_candidates.
-- The edit applies to a unit:
-- - if it stores most of the unit's known papers;
-- - if the unit's cluster is still the edited topic: it stores 80% of the cluster's known papers,
--   or most of them with fewer than five others;
-- - if the unit is new, and most of its edge weight to known papers goes to stored ones.
-- The last two need a tenth of the cluster to be stored. If under a tenth of the stored papers
-- remain, the corpus is a different one: only an exclusion applies, and only to those papers.

WITH units AS (
    SELECT
        unit_id,
        count(*) FILTER (WHERE is_known) AS known_count,
        count(part_number) AS shared_count,
        sum(count(*)) OVER same_cluster AS cluster_size,
        sum(count(*) FILTER (WHERE is_known)) OVER same_cluster AS cluster_known_count,
        sum(count(part_number)) OVER same_cluster AS cluster_shared_count,
        10 * sum(count(part_number)) OVER () >= getvariable('stored_count') AS is_same_corpus
    FROM edit_candidates
    GROUP BY cluster, unit_id
    WINDOW same_cluster AS (PARTITION BY cluster)
),

links AS (
    SELECT
        unnest([source_paper.unit_id, target_paper.unit_id]) AS unit_id,
        unnest([target_paper.part_number, source_paper.part_number]) AS part_number,
        unnest([target_paper.is_known, source_paper.is_known]) AS is_known,
        map_edges.weight
    FROM map_edges
    INNER JOIN edit_candidates AS source_paper ON map_edges.source = source_paper.doc_id
    INNER JOIN edit_candidates AS target_paper ON map_edges.target = target_paper.doc_id
),

votes AS (
    SELECT unit_id, part_number, 0 AS paper_count, weight FROM links
    WHERE is_known
    UNION ALL
    SELECT unit_id, part_number, 1 AS paper_count, 0 AS weight FROM edit_candidates
    WHERE part_number IS NOT NULL
),

part_votes AS (
    SELECT unit_id, part_number, sum(paper_count) AS paper_count, exact_sum(weight) AS weight
    FROM votes
    GROUP BY unit_id, part_number
),

unit_parts AS (
    SELECT
        unit_id,
        first(part_number ORDER BY paper_count DESC, weight DESC, part_number ASC)
        FILTER (WHERE part_number IS NOT NULL) AS part_number,
        2 * exact_sum(CASE WHEN part_number IS NULL THEN 0 ELSE weight END) > exact_sum(weight)
            AS is_linked
    FROM part_votes
    GROUP BY unit_id
)

SELECT
    getvariable('edit_id') AS edit_id,
    edit_candidates.doc_id,
    getvariable('is_excluded') AS is_excluded,
    coalesce(unit_parts.part_number, 1) AS part_number
FROM edit_candidates
INNER JOIN units ON edit_candidates.unit_id = units.unit_id
LEFT JOIN unit_parts ON units.unit_id = unit_parts.unit_id
WHERE
    (2 * shared_count > known_count AND (is_same_corpus OR getvariable('is_excluded')))
    OR (
        is_same_corpus
        AND 10 * cluster_shared_count >= cluster_size
        AND (
            5 * cluster_shared_count >= 4 * cluster_known_count
            OR cluster_known_count - cluster_shared_count < least(5, cluster_shared_count)
            OR (known_count = 0 AND unit_parts.is_linked)
        )
    )
