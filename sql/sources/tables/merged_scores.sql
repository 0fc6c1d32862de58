-- The loaded scores that need merging: duplicate pairs, which take the highest score, and pairs
-- identified by an alias. loaded_related_scores reads all others directly from source_scores.
-- Grain: one row per such ordered pair.
-- Partitions: record_partitions

WITH study_aliases AS NOT MATERIALIZED (
    SELECT alias, doc_id FROM aliases
    WHERE role = 'study'
),

-- A weight of 2 makes a single pair with an alias pass the HAVING clause, as duplicates do.
resolved AS (
    SELECT paper AS doc_id, neighbor AS neighbor_id, score, 1 AS weight
    FROM source_scores
    WHERE
        paper BETWEEN getvariable('first_id') AND getvariable('last_id')
        AND paper >= 0 AND neighbor >= 0
    UNION ALL
    SELECT
        coalesce(paper_aliases.doc_id, source_scores.paper) AS doc_id,
        coalesce(neighbor_aliases.doc_id, source_scores.neighbor) AS neighbor_id,
        source_scores.score,
        2 AS weight
    FROM source_scores
    LEFT JOIN study_aliases AS paper_aliases ON source_scores.paper = paper_aliases.alias
    LEFT JOIN study_aliases AS neighbor_aliases ON source_scores.neighbor = neighbor_aliases.alias
    WHERE source_scores.paper < 0 OR source_scores.neighbor < 0
)

SELECT doc_id, neighbor_id, max(score) AS score
FROM resolved
WHERE doc_id BETWEEN getvariable('first_id') AND getvariable('last_id') AND doc_id != neighbor_id
GROUP BY doc_id, neighbor_id
HAVING sum(weight) > 1
