-- The accuracy metrics, and the amount of evidence for each in this corpus.
-- Grain: one row per metric.
-- Columns:
--   metric: Name of the metric.
--   label: Display name in reports.
--   evidence_unit: What evidence_count counts, in the plural.
--   baseline: For the paper's three metrics, the model whose curve Eq. 10 divides by.
--   bias: How the evidence overlaps with the models' inputs; NULL if it does not.
--   is_independent: True if the metric is part of the `independent` composite.
--   evidence_count: Number of reviews, pairs or groups.
--   is_usable: True if evidence_count is 30 or more, the minimum for a mean or a comparison.

WITH definitions (position, metric, label, evidence_unit, baseline, bias, is_independent) AS (
    VALUES
        (1, 'herfindahl', 'Herfindahl', 'reviews', 'edc', 'favours citation models', FALSE),
        (2, 'ra_fraction', 'RA fraction', 'text pairs', 'ra', 'favours text models', FALSE),
        (3, 'grant_fraction', 'Grant fraction', 'shared grants', 'edc', NULL, FALSE),
        (4, 'project_grant_fraction', 'Project grants', 'shared project grants', NULL, NULL, TRUE),
        (5, 'held_out_herfindahl', 'Held-out reviews', 'held-out reviews', NULL, NULL, TRUE),
        (6, 'author_fraction', 'Authors', 'shared authors', NULL, NULL, TRUE),
        (7, 'keyword_fraction', 'Keywords', 'shared keywords', NULL, NULL, TRUE),
        (
            8, 'mesh_fraction', 'MeSH', 'shared headings', NULL,
            'circular: text scores use MeSH', FALSE
        )
),

counts AS (
    SELECT 'herfindahl' AS metric, count(*) AS evidence_count FROM reviews
    UNION ALL
    SELECT 'held_out_herfindahl' AS metric, count(*) AS evidence_count FROM reviews
    WHERE is_held_out AND (SELECT seed_count > 1 FROM seed_counts)
    UNION ALL
    SELECT 'ra_fraction' AS metric, pair_count AS evidence_count FROM model_weights
    WHERE model = 'ra'
    UNION ALL
    SELECT metric, count(DISTINCT group_id) AS evidence_count FROM metric_groups
    GROUP BY metric
)

SELECT
    definitions.position, definitions.metric, definitions.label, definitions.evidence_unit,
    definitions.baseline, definitions.bias, definitions.is_independent,
    coalesce(counts.evidence_count, 0) AS evidence_count,
    has_enough_evidence(coalesce(counts.evidence_count, 0)) AS is_usable
FROM definitions
LEFT JOIN counts ON definitions.metric = counts.metric
ORDER BY definitions.position
