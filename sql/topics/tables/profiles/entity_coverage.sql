-- How many of the papers with a topic each ranking and indicator is based on.
-- Grain: one row per entity.
-- Public: Topic profiles
-- Columns:
--   entity: `author`, `institution`, `country`, `funder`, `collaboration` (addresses that can show
--     international collaboration), `open_access` or `impact`.
--   paper_count: Number of papers with a topic that have a value.
--   paper_fraction: Their fraction of all papers with a topic.

WITH assigned_papers AS (
    SELECT doc_id FROM document_topics
    WHERE topic_id IS NOT NULL
),

covered_papers AS (
    SELECT entity, doc_id FROM document_entities
    UNION
    SELECT 'author' AS entity, doc_id FROM document_authors
    UNION
    SELECT 'collaboration' AS entity, doc_id FROM collaboration_sample
    UNION
    SELECT 'open_access' AS entity, doc_id FROM open_access_sample
    UNION
    SELECT 'impact' AS entity, doc_id FROM document_impact
),

entities AS (
    SELECT
        unnest(
            ['author', 'institution', 'country', 'funder', 'collaboration', 'open_access', 'impact']
        ) AS entity
)

SELECT
    entities.entity,
    count(assigned_papers.doc_id) AS paper_count,
    paper_count / greatest((SELECT count(topic_id) FROM document_topics), 1) AS paper_fraction
FROM entities
LEFT JOIN covered_papers ON entities.entity = covered_papers.entity
LEFT JOIN assigned_papers ON covered_papers.doc_id = assigned_papers.doc_id
GROUP BY entities.entity
ORDER BY entities.entity
