-- Agreement between the level-1 clusters of two models (Tables 3 and 5).
-- Grain: one row per pair of models.
-- Public: Study
-- Columns:
--   rearranged: Fraction of papers whose shuffling gives this ARI.
--   is_extrapolated: True if the ARI is outside the range of the shuffle calibration (Table 4).

SELECT
    runs_a.model AS model_a,
    runs_b.model AS model_b,
    run_overlap.ari,
    estimate_rearranged_fraction(run_overlap.ari, shuffle_fit) AS rearranged,
    run_overlap.ari NOT BETWEEN shuffle_fit.min_ari AND shuffle_fit.max_ari
        AS is_extrapolated
FROM run_overlap
INNER JOIN runs AS runs_a ON run_overlap.run_a = runs_a.run_id
INNER JOIN runs AS runs_b ON run_overlap.run_b = runs_b.run_id
LEFT JOIN shuffle_fit ON TRUE
WHERE runs_a.model != runs_b.model
ORDER BY runs_a.run_id, runs_b.run_id
