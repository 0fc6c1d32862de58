-- The map's edge weights, summed within and between the topics of each level.
-- Grain: one row per ordered pair of linked topics. An internal edge counts at both endpoints, so a
-- topic's rows sum to the weighted degree of its papers.
-- Columns:
--   other_id: The topic at the other endpoint.
--   weight: Total weight of the edges.
--   citation_weight: The citation component of weight.

WITH leaf_weights AS (
    SELECT
        source_topics.topic_id,
        target_topics.topic_id AS other_id,
        sum(map_edges.weight::DECIMAL(18, 9)) AS weight,
        sum(map_edges.citation_weight::DECIMAL(18, 9)) AS citation_weight
    FROM map_edges
    INNER JOIN document_topics AS source_topics ON map_edges.source = source_topics.doc_id
    INNER JOIN document_topics AS target_topics ON map_edges.target = target_topics.doc_id
    GROUP BY source_topics.topic_id, target_topics.topic_id
),

directed_weights AS (
    SELECT topic_id, other_id, weight, citation_weight FROM leaf_weights
    UNION ALL
    SELECT other_id AS topic_id, topic_id AS other_id, weight, citation_weight FROM leaf_weights
)

SELECT
    source_lineage.topic_id,
    target_lineage.topic_id AS other_id,
    sum(directed_weights.weight)::DOUBLE AS weight,
    sum(directed_weights.citation_weight)::DOUBLE AS citation_weight
FROM directed_weights
INNER JOIN topic_lineage AS source_lineage ON directed_weights.topic_id = source_lineage.leaf_id
INNER JOIN
    topic_lineage AS target_lineage
    ON
        directed_weights.other_id = target_lineage.leaf_id
        AND source_lineage.level = target_lineage.level
GROUP BY source_lineage.topic_id, target_lineage.topic_id
