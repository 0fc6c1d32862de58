-- The six heaviest edges from each paper to others in its topic.

WITH internal_edges AS (
    SELECT
        unnest([map_edges.source, map_edges.target]) AS doc_id,
        unnest([map_edges.target, map_edges.source]) AS other_id,
        map_edges.weight
    FROM map_edges
    INNER JOIN document_topics AS source_topics ON map_edges.source = source_topics.doc_id
    INNER JOIN document_topics AS target_topics ON map_edges.target = target_topics.doc_id
    WHERE source_topics.topic_id = target_topics.topic_id AND map_edges.weight > 0
)

SELECT doc_id, other_id, weight::DOUBLE AS weight
FROM internal_edges
QUALIFY row_number() OVER (PARTITION BY doc_id ORDER BY weight DESC, other_id ASC) <= 6
ORDER BY doc_id, other_id
