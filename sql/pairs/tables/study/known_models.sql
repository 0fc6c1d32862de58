-- The available relatedness models: the built-in ones, then those of the setting `models`. A model
-- is a row of parameters, and the same SQL builds all of them.
-- Grain: one row per model.
-- Columns:
--   label: Name of the model in reports.
--   citation_source: `none`, `direct` (both papers in the corpus) or `extended`.
--   citation_share: The α of Eq. 4: the fraction of the total weight that comes from citations.
--   weighting: The model's weighting, as in models.
--   merges_small: True if undersized clusters are merged into neighboring clusters.
--   is_paper: True for the seven models of Boyack & Klavans (2020).

WITH custom_models AS (
    SELECT
        ((SELECT count(*) FROM list_built_in_models()) + definitions.ordinal)::INTEGER AS position,
        definitions.definition
    FROM unnest(getvariable('models')::STRUCT(
        name VARCHAR, citations VARCHAR, citation_share DOUBLE, top_k INTEGER, weighting VARCHAR,
        merge_small BOOLEAN, edges VARCHAR, clusters VARCHAR
    )[]) WITH ORDINALITY AS definitions (definition, ordinal)
)

SELECT
    position, model, label, citation_source, citation_share, top_k, weighting, merges_small,
    is_paper
FROM list_built_in_models()
UNION ALL
SELECT
    position,
    definition.name AS model,
    definition.name AS label,
    CASE WHEN definition.citation_share > 0 THEN definition.citations ELSE 'none' END
        AS citation_source,
    definition.citation_share,
    CASE WHEN definition.citation_share < 1 THEN definition.top_k ELSE 0 END AS top_k,
    CASE
        WHEN definition.edges IS NOT NULL THEN 'edges'
        WHEN definition.clusters IS NOT NULL THEN 'clusters'
        ELSE definition.weighting
    END AS weighting,
    definition.merge_small AS merges_small,
    FALSE AS is_paper
FROM custom_models
ORDER BY position
