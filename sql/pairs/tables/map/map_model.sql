-- The relatedness model of the topic map. Text always has a positive weight, so that papers without
-- citations get a topic. With less than one direct citation per paper, citation_share is reduced in
-- proportion; otherwise a few pairs would carry half of the total weight.
-- For a custom file, the parameters are those of atlas, which relates new papers to the map and
-- provides the edges of a classification.
-- Grain: one row.
-- Public: Topics
-- Columns:
--   label: Name of the model in reports.
--   citation_source: `none`, `direct` or `extended`.
--   weighting: `raw`, `degree` or `atlas`.
--   citation_share: The fraction of the total weight that comes from citations.
--   custom_kind: `edges` or `clusters` if the model is a custom file; otherwise NULL.

WITH density AS (
    SELECT count(*) / nullif((SELECT count(*) FROM map_papers), 0) AS citations_per_paper
    FROM citations
    WHERE
        citing IN (SELECT map_papers.doc_id FROM map_papers)
        AND cited IN (SELECT map_papers.doc_id FROM map_papers)
),

selected_model AS (
    SELECT
        model, label, CASE WHEN weighting IN ('edges', 'clusters') THEN weighting END AS custom_kind
    FROM known_models
    WHERE model = getvariable('map_model')
)

SELECT
    selected_model.model,
    selected_model.label,
    models.citation_source,
    models.weighting,
    least(models.citation_share, 0.999) * CASE
        WHEN models.citation_source = 'direct' THEN least(1, density.citations_per_paper)
        ELSE 1
    END AS citation_share,
    coalesce(nullif(models.top_k, 0), 20) AS top_k,
    selected_model.custom_kind
FROM selected_model
INNER JOIN known_models AS models
    ON if(selected_model.custom_kind IS NULL, selected_model.model, 'atlas') = models.model
CROSS JOIN density
