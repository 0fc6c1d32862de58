-- The clusters of a merge's or a split's papers, at every level; no rows for an exclusion. Each
-- part is a new cluster. Above the edit's level, all take the ancestors that most of them have.
-- Parameters: edit_level.
-- Input relations: edit_scope.

WITH memberships AS (
    SELECT edited_memberships.*, edit_scope.part_number
    FROM edited_memberships
    INNER JOIN edit_scope ON edited_memberships.doc_id = edit_scope.doc_id
    WHERE NOT edit_scope.is_excluded
),

typical_paper AS (
    SELECT min(doc_id) AS doc_id
    FROM memberships
    WHERE level = getvariable('edit_level') + 1
    GROUP BY cluster
    ORDER BY count(*) DESC, cluster ASC
    LIMIT 1
),

ancestors AS (
    SELECT level, cluster
    FROM memberships
    WHERE level > getvariable('edit_level') AND doc_id IN (SELECT doc_id FROM typical_paper)
)

SELECT
    memberships.level,
    memberships.doc_id,
    CASE
        WHEN memberships.level = getvariable('edit_level')
            THEN (SELECT least(min(cluster), 0) FROM edited_memberships) - memberships.part_number
        ELSE coalesce(ancestors.cluster, memberships.cluster)
    END AS cluster
FROM memberships
LEFT JOIN ancestors ON memberships.level = ancestors.level
