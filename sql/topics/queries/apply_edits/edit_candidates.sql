-- The papers of the clusters that hold any of an edit's stored papers.
-- Grain: one row per paper.
-- Parameters: edit_id, edit_level, baseline_id.
-- A unit is what the edit moves: a paper at level 1, and a cluster of the level below otherwise.
-- `part_number` is NULL unless the edit stores the paper. `is_known` is true if the map had the
-- paper when the edit was made.

WITH stored_members AS (
    SELECT part_number, doc_id, title_key FROM topic_edit_members
    WHERE edit_id = getvariable('edit_id')
),

stored_baseline AS (
    SELECT baseline_id, doc_id, title_key FROM topic_edit_baselines
    WHERE baseline_id = getvariable('baseline_id')
),

members AS (
    SELECT doc_id, min(part_number) AS part_number
    FROM match_stored_papers('stored_members')
    GROUP BY doc_id
)

SELECT
    papers.doc_id,
    papers.cluster,
    coalesce(children.cluster, papers.doc_id) AS unit_id,
    members.part_number,
    papers.doc_id IN (SELECT doc_id FROM match_stored_papers('stored_baseline')) AS is_known
FROM edited_memberships AS papers
LEFT JOIN members ON papers.doc_id = members.doc_id
LEFT JOIN edited_memberships AS children
    ON papers.doc_id = children.doc_id AND children.level = getvariable('edit_level') - 1
WHERE papers.level = getvariable('edit_level')
QUALIFY count(members.doc_id) OVER (PARTITION BY papers.cluster) > 0
