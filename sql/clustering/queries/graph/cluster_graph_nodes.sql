-- One node per cluster, with the total node weight and paper count of its members.
-- Parameters: clusters_table.

SELECT
    cluster_id::BIGINT AS node_id,
    sum(node_weight)::INTEGER AS node_weight,
    sum(paper_count)::INTEGER AS paper_count
FROM query_table(getvariable('clusters_table'))
GROUP BY cluster_id
