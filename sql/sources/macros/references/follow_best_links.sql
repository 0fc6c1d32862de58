-- The work that each work reaches by following its best link repeatedly. A link leads to a higher
-- authority or, among works without one, to a more cited work, so there is no cycle.
-- `links_table` has (work_id, linked_id, rule, rule_rank), and `works_table` has (work_id,
-- authority, mention_count).

CREATE OR REPLACE TEMP MACRO follow_best_links(links_table, works_table) AS TABLE (
    WITH RECURSIVE best_links AS (
        SELECT links.work_id, links.linked_id, links.rule
        FROM query_table(links_table) AS links
        INNER JOIN query_table(works_table) AS one ON links.work_id = one.work_id
        INNER JOIN query_table(works_table) AS other ON links.linked_id = other.work_id
        WHERE
            other.authority > one.authority OR one.authority = 0
            AND (other.mention_count, other.work_id) > (one.mention_count, one.work_id)
        QUALIFY
            row_number() OVER (
                PARTITION BY links.work_id
                ORDER BY
                    other.authority > 0 DESC, links.rule_rank ASC, other.authority DESC,
                    other.mention_count DESC, other.work_id ASC, links.rule ASC
            ) = 1
    ),

    paths AS (
        SELECT work_id, linked_id AS cited, rule FROM best_links
        UNION ALL
        SELECT paths.work_id, best_links.linked_id AS cited, paths.rule
        FROM paths
        INNER JOIN best_links ON paths.cited = best_links.work_id
    )

    SELECT work_id, cited, rule
    FROM paths
    ANTI JOIN best_links ON paths.cited = best_links.work_id
)
