-- The total weight of each paper's edges in the RA and DC models, as scaled integers.
-- Grain: one row per paper with such an edge.
-- Columns:
--   text_weight: The sum of its RA weights, times 10¹².
--   citation_weight: The sum of its DC weights, times 10¹².

WITH endpoints AS (
    SELECT unnest([source, target]) AS doc_id, text_weight, citation_weight
    FROM list_dominance_edges()
)

SELECT
    doc_id,
    sum(text_weight)::BIGINT AS text_weight,
    sum(citation_weight)::BIGINT AS citation_weight
FROM endpoints
GROUP BY doc_id
