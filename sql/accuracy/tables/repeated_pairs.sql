-- Pairs with more than one common group in a metric. A pair counts once, in its lowest group_id;
-- this table lists its other groups. Subtracting these rows avoids enumerating all pairs, which
-- number hundreds of millions for NIH grants.
-- Grain: one row per pair and common group, except the lowest.
-- Partitions: pair_partitions

WITH group_pairs AS MATERIALIZED (
    SELECT
        higher_groups.metric, higher_groups.bucket, higher_groups.group_id,
        lower_groups.group_id AS lower_group_id, higher_groups.doc_id
    FROM metric_groups AS higher_groups
    INNER JOIN metric_groups AS lower_groups
        ON
            higher_groups.doc_id = lower_groups.doc_id
            AND higher_groups.metric = lower_groups.metric
            AND higher_groups.group_id > lower_groups.group_id
    WHERE is_in_partition(higher_groups.group_id)
)

SELECT DISTINCT
    sources.metric, sources.bucket, sources.group_id,
    sources.doc_id AS source, targets.doc_id AS target
FROM group_pairs AS sources
INNER JOIN group_pairs AS targets
    ON
        sources.group_id = targets.group_id
        AND sources.lower_group_id = targets.lower_group_id
        AND sources.doc_id < targets.doc_id
