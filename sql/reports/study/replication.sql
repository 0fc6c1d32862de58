-- The ranking of the published models by Table 2's average. `label` is NULL if there is none.
-- Grain: one row.

SELECT
    top_models.label, top_models.score, top_models.evidence_counts,
    top_models.tied_labels, top_models.better_labels, top_models.uncompared_labels,
    top_models.has_seed_variance, top_models.is_significant,
    top_models.model = 'dc_ra' AS matches_published
FROM (SELECT 'paper' AS composite) AS composites
LEFT JOIN list_top_models() AS top_models ON composites.composite = top_models.composite
