-- The ARI between the reference model and a copy with a fraction of its papers shuffled (Table 4).
-- Each of ten trials orders the papers randomly and rotates the clusters of the first n by one
-- index, which preserves cluster sizes. Clusters are sampled up to about 50,000 papers.
-- Grain: one row per shuffled fraction.
-- Columns:
--   shuffled_fraction: Fraction of papers shuffled.
--   ari: Mean ARI over the trials.
--   ari_deviation: Standard deviation of the ARI over the trials.

WITH sampled_clusters AS (
    SELECT cluster
    FROM cluster_sizes
    WHERE run_id = (SELECT reference_model.run_id FROM reference_model) AND level = 1
    QUALIFY
        sum(size) OVER (ORDER BY seeded_uniform(cluster, getvariable('seed')), cluster) - size
        < 50000
),

permutations AS MATERIALIZED (
    SELECT
        trials.trial,
        run_clusters.cluster_1 AS cluster,
        row_number() OVER trial_order AS paper_index,
        lead(run_clusters.cluster_1) OVER trial_order AS next_cluster,
        first(run_clusters.cluster_1) OVER trial_order AS first_cluster,
        count(*) OVER (PARTITION BY trials.trial) AS paper_count
    FROM run_clusters
    CROSS JOIN range(10) AS trials (trial)
    WHERE
        run_clusters.run_id = (SELECT reference_model.run_id FROM reference_model)
        AND run_clusters.cluster_1 IN (SELECT sampled_clusters.cluster FROM sampled_clusters)
    WINDOW trial_order AS (
        PARTITION BY trials.trial
        ORDER BY
            seeded_uniform(run_clusters.doc_id, concat(getvariable('seed'), '/', trials.trial)),
            run_clusters.doc_id
    )
),

contingency_counts AS (
    SELECT
        percentages.percent * 10 + permutations.trial AS comparison,
        permutations.cluster AS cluster_a,
        CASE sign(permutations.paper_index - percentages.percent * permutations.paper_count // 100)
            WHEN -1 THEN permutations.next_cluster
            WHEN 0 THEN permutations.first_cluster
            ELSE permutations.cluster
        END AS cluster_b,
        count(*) AS size
    FROM permutations
    CROSS JOIN unnest([1, 2, 5, 10, 20, 30, 40, 50]) AS percentages (percent)
    GROUP BY ALL
)

SELECT
    (comparison // 10) / 100 AS shuffled_fraction,
    avg(ari ORDER BY comparison) AS ari,
    stddev_samp(ari ORDER BY comparison) AS ari_deviation
FROM compute_adjusted_rand_index('contingency_counts')
GROUP BY shuffled_fraction
ORDER BY shuffled_fraction
