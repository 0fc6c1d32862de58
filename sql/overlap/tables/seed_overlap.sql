-- Agreement between runs of one model with different seeds: the baseline for model_overlap.
-- Grain: one row per model; no rows with one seed.
-- Public: Study
-- Columns:
--   ari: Mean ARI over all pairs of seeds.
--   rearranged: Fraction of papers whose shuffling gives this ARI.

WITH means AS (
    SELECT runs_a.model, exact_sum(run_overlap.ari) / count(*) AS ari
    FROM run_overlap
    INNER JOIN runs AS runs_a ON run_overlap.run_a = runs_a.run_id
    INNER JOIN runs AS runs_b
        ON run_overlap.run_b = runs_b.run_id AND runs_a.model = runs_b.model
    GROUP BY runs_a.model
)

SELECT means.model, means.ari, estimate_rearranged_fraction(means.ari, shuffle_fit) AS rearranged
FROM means
LEFT JOIN shuffle_fit ON TRUE
