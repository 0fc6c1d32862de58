-- Sum of the Herfindahl indices of authoritative papers' references (Eq. 6), and the paper count.
-- A run on the full graph is evaluated on all authoritative papers. A held-out run is evaluated on
-- the held-out papers, excluding citations among them. A run not made by Leiden gets both metrics.
-- Grain: one row per metric, run, level and bucket.
-- Partitions: run_partitions

WITH evidence AS (
    SELECT 'herfindahl' AS metric, FALSE AS is_held_out, citing, cited
    FROM review_references
    UNION ALL
    SELECT 'held_out_herfindahl' AS metric, TRUE AS is_held_out, citing, cited
    FROM review_references
    WHERE
        citing IN (
            SELECT reviews.doc_id FROM reviews
            WHERE reviews.is_held_out
        )
        AND cited NOT IN (
            SELECT reviews.doc_id FROM reviews
            WHERE reviews.is_held_out
        )
),

intersections AS (
    SELECT
        evidence.metric, evidence.citing, runs.run_id, run_memberships.level,
        count(*) AS size
    FROM evidence
    INNER JOIN run_memberships ON evidence.cited = run_memberships.doc_id
    INNER JOIN runs ON run_memberships.run_id = runs.run_id
    WHERE
        is_in_run_partition(run_memberships.run_id)
        AND (runs.is_held_out = evidence.is_held_out OR NOT runs.is_leiden)
    GROUP BY
        evidence.metric, evidence.citing, runs.run_id, run_memberships.level,
        run_memberships.cluster
),

concentrations AS (
    SELECT metric, citing, run_id, level, sum(size * size) / (sum(size) * sum(size)) AS herfindahl
    FROM intersections
    GROUP BY metric, citing, run_id, level
)

SELECT
    concentrations.metric, concentrations.run_id, concentrations.level, reviews.bucket,
    exact_sum(concentrations.herfindahl) AS numerator,
    count(*)::DOUBLE AS denominator
FROM concentrations
INNER JOIN reviews ON concentrations.citing = reviews.doc_id
GROUP BY concentrations.metric, concentrations.run_id, concentrations.level, reviews.bucket
