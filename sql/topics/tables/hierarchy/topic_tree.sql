-- The edited map's clusters as one hierarchy, without labels. topic_id is assigned by level, then
-- by descending size, which is already the order of an unedited map's clusters.
-- Grain: one row per topic, at every level.

WITH clusters AS (
    SELECT
        row_number() OVER (
            ORDER BY
                level ASC,
                CASE WHEN EXISTS (SELECT 1 FROM edited_documents) THEN count(*) END DESC,
                cluster ASC
        )::INTEGER AS topic_id,
        level::INTEGER AS level,
        cluster,
        count(*) AS size,
        min(doc_id) AS example_doc_id
    FROM edited_memberships
    GROUP BY level, cluster
)

SELECT
    topic.topic_id,
    topic.level,
    topic.cluster,
    any_value(ancestor.topic_id) FILTER (WHERE ancestor.level = topic.level + 1) AS parent_id,
    max(ancestor.topic_id) AS area_id,
    topic.size
FROM clusters AS topic
INNER JOIN edited_memberships ON topic.example_doc_id = edited_memberships.doc_id
INNER JOIN clusters AS ancestor
    ON edited_memberships.level = ancestor.level AND edited_memberships.cluster = ancestor.cluster
GROUP BY topic.topic_id, topic.level, topic.cluster, topic.size
ORDER BY topic.topic_id
