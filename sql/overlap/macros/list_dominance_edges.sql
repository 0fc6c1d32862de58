-- The edges of the RA and DC models. Weights are scaled to integers, so that sums are exact.

CREATE OR REPLACE TEMP MACRO list_dominance_edges() AS TABLE (
    SELECT source, target, (weight * 1e12)::BIGINT AS text_weight, 0 AS citation_weight
    FROM edges
    WHERE model = 'ra'
    UNION ALL
    SELECT source, target, 0 AS text_weight, (weight * 1e12)::BIGINT AS citation_weight
    FROM edges
    WHERE model = 'dc'
)
