-- Text and citation cohesion of each level-1 cluster (Eq. 11). A fraction is the weight of edges
-- with both ends in the cluster over the weight of edges with at least one; NULL without edges.
-- Grain: one row per model and cluster.
-- Partitions: run_partitions
-- Public: Study
-- Columns:
--   ra_fraction: The fraction for the RA model's edges.
--   dc_fraction: The fraction for the DC model's edges.
--   difference: ra_fraction minus dc_fraction; positive if text dominates.
--   size_bin: 1 to 20 by descending size (Figure 6); NULL for an undersized cluster.

WITH members AS (
    SELECT run_id, doc_id, cluster_1 AS cluster
    FROM run_clusters
    WHERE
        is_in_run_partition(run_id)
        AND run_id IN (
            SELECT runs.run_id FROM runs
            WHERE runs.is_main
        )
),

internal_weights AS (
    SELECT
        sources.run_id,
        sources.cluster,
        sum(edge.text_weight * (sources.cluster = targets.cluster)::INTEGER) AS text_weight,
        sum(edge.citation_weight * (sources.cluster = targets.cluster)::INTEGER) AS citation_weight
    FROM list_dominance_edges() AS edge
    INNER JOIN members AS sources ON edge.source = sources.doc_id
    -- With an inner join, the planner may first cross-join the members of each run.
    LEFT JOIN members AS targets ON edge.target = targets.doc_id AND sources.run_id = targets.run_id
    GROUP BY sources.run_id, sources.cluster
),

-- An intra-cluster edge counts twice in a cluster's degree.
degrees AS (
    SELECT run_id, cluster, sum(text_weight) AS text_weight, sum(citation_weight) AS citation_weight
    FROM members
    INNER JOIN paper_degrees ON members.doc_id = paper_degrees.doc_id
    GROUP BY run_id, cluster
),

fractions AS (
    SELECT
        degrees.run_id,
        degrees.cluster,
        coalesce(internal_weights.text_weight, 0) AS internal_text,
        coalesce(internal_weights.citation_weight, 0) AS internal_citation,
        internal_text / nullif(degrees.text_weight - internal_text, 0) AS ra_fraction,
        internal_citation / nullif(degrees.citation_weight - internal_citation, 0) AS dc_fraction
    FROM degrees
    LEFT JOIN internal_weights
        ON degrees.run_id = internal_weights.run_id AND degrees.cluster = internal_weights.cluster
)

SELECT
    runs.model, cluster_sizes.cluster, cluster_sizes.size,
    fractions.ra_fraction, fractions.dc_fraction,
    fractions.ra_fraction - fractions.dc_fraction AS difference,
    CASE
        WHEN NOT cluster_sizes.is_undersized
            THEN ntile(20) OVER (
                PARTITION BY runs.model, cluster_sizes.is_undersized ORDER BY cluster_sizes.cluster
            )
    END AS size_bin
FROM cluster_sizes
INNER JOIN runs ON cluster_sizes.run_id = runs.run_id
LEFT JOIN fractions
    ON cluster_sizes.run_id = fractions.run_id AND cluster_sizes.cluster = fractions.cluster
WHERE runs.is_main AND cluster_sizes.level = 1 AND is_in_run_partition(runs.run_id)
