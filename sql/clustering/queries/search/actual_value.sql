-- The value that a resolution search compares with its target: the granularity, or the number of
-- clusters whose node weight is at least `min_size`.
-- Parameters: target_kind, min_size.
-- Inputs: assignments (Arrow).

WITH clusters AS (
    SELECT sum(paper_count)::BIGINT AS size, sum(node_weight) AS node_weight
    FROM assignments
    GROUP BY cluster_id
)

SELECT
    CASE getvariable('target_kind')
        WHEN 'count' THEN count(*) FILTER (WHERE node_weight >= getvariable('min_size'))
        ELSE compute_granularity(size)
    END::DOUBLE AS actual_value
FROM clusters
