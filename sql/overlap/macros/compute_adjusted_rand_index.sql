-- The adjusted Rand index of each contingency table. Products of pair counts overflow 64 bits at
-- nine million papers, so they are HUGEINT. Two identical trivial partitions get 1.
-- Parameters: contingency_table, the name of a relation (comparison, cluster_a, cluster_b, size).

CREATE OR REPLACE TEMP MACRO compute_adjusted_rand_index(contingency_table) AS TABLE (
    WITH margins AS (
        SELECT comparison, grouping(cluster_a, cluster_b) AS margin, sum(size)::HUGEINT AS size
        FROM query_table(contingency_table)
        GROUP BY
            GROUPING SETS (
                (comparison, cluster_a, cluster_b), (comparison, cluster_a),
                (comparison, cluster_b), (comparison)
            )
    ),

    pair_counts AS (
        SELECT
            comparison,
            sum(size * (size - 1) // 2) FILTER (WHERE margin = 0) AS pairs_in_both,
            sum(size * (size - 1) // 2) FILTER (WHERE margin = 1) AS pairs_in_a,
            sum(size * (size - 1) // 2) FILTER (WHERE margin = 2) AS pairs_in_b,
            sum(size * (size - 1) // 2) FILTER (WHERE margin = 3) AS pair_count
        FROM margins
        GROUP BY comparison
    )

    SELECT
        comparison,
        coalesce(
            2 * (pair_count * pairs_in_both - pairs_in_a * pairs_in_b)
            / nullif(pair_count * (pairs_in_a + pairs_in_b) - 2 * pairs_in_a * pairs_in_b, 0),
            1
        ) AS ari
    FROM pair_counts
)
