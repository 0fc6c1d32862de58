-- The relation named `nodes`, with group_id and group_label replaced by cluster and cluster_label.
-- Clusters are numbered from 1 by descending size. VOSviewer allows at most 1000, so cluster 1000
-- also holds all smaller groups.

CREATE OR REPLACE TEMP MACRO add_cluster_numbers(nodes) AS TABLE
    WITH group_ranks AS (
        SELECT
            group_id,
            row_number() OVER (ORDER BY count(*) DESC, group_id ASC) AS size_rank,
            count(*) OVER () AS group_count
        FROM query_table(nodes)
        GROUP BY group_id
    )

    SELECT
        members.* EXCLUDE (group_id, group_label),  -- noqa: AM04
        least(group_ranks.size_rank, 1000) AS cluster,
        CASE
            WHEN group_ranks.size_rank >= 1000 AND group_ranks.group_count > 1000
                THEN 'Smaller topics'
            ELSE members.group_label
        END AS cluster_label
    FROM query_table(nodes) AS members
    INNER JOIN group_ranks ON members.group_id = group_ranks.group_id
    ORDER BY members.id
