-- The edges that each new paper would have in the map's graph (Eq. 4). Empty if the model is atlas.
-- Parameters: neighbor_count.
-- Input relations: text_links, citation_links.

WITH min_scores AS (
    SELECT position, min(text) AS text
    FROM text_links
    WHERE text_rank <= getvariable('neighbor_count')
    GROUP BY position
),

citation_pairs AS (
    SELECT position, doc_id, 1 / min(reference_count) AS reference_weight
    FROM citation_links
    WHERE (SELECT uses_direct FROM map_weights)
    GROUP BY position, doc_id
),

linked AS (
    SELECT position, doc_id FROM text_links
    WHERE is_linked
    UNION
    SELECT position, doc_id FROM citation_pairs
)

SELECT
    linked.position,
    linked.doc_id,
    map_weights.citation_factor * coalesce(citation_pairs.reference_weight / 2, 0)
        AS citation_weight,
    map_weights.text_factor * coalesce(text_links.text, min_scores.text / 2, 0) AS text_weight
FROM linked
LEFT JOIN text_links
    ON linked.position = text_links.position AND linked.doc_id = text_links.doc_id
LEFT JOIN citation_pairs
    ON linked.position = citation_pairs.position AND linked.doc_id = citation_pairs.doc_id
LEFT JOIN min_scores ON linked.position = min_scores.position
CROSS JOIN map_weights
WHERE map_weights.weighting != 'atlas'
