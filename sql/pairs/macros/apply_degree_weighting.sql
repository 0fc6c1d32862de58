-- Multiply each edge by (d·d')^exponent, where d is an endpoint's weighted degree divided by the
-- model's mean. The exponent −0.5 of `degree` equalizes papers. The positive exponent of `atlas`
-- does the reverse, which keeps densely linked groups of papers in one cluster.
-- Input relations: `links` (model, weighting, source, target, citation_weight, text_weight).

CREATE OR REPLACE TEMP MACRO apply_degree_weighting(links) AS TABLE (
    WITH endpoints AS (
        SELECT
            model,
            unnest([source, target]) AS doc_id,
            CASE weighting
                WHEN 'atlas' THEN get_atlas_constant('degree_exponent')
                WHEN 'degree' THEN -0.5
                ELSE 0
            END AS exponent,
            ((citation_weight + text_weight) * 1e12)::BIGINT AS scaled_weight
        FROM query_table(links)
    ),

    scales AS (
        SELECT
            model, doc_id,
            pow(
                greatest(sum(scaled_weight), 1)
                * count(*) OVER model_nodes
                / sum(greatest(sum(scaled_weight), 1)) OVER model_nodes,
                exponent
            ) AS scale
        FROM endpoints
        GROUP BY model, doc_id, exponent
        WINDOW model_nodes AS (PARTITION BY model)
    )

    SELECT
        link.model, link.source, link.target,
        link.citation_weight * source_scales.scale * target_scales.scale AS citation_weight,
        link.text_weight * source_scales.scale * target_scales.scale AS text_weight
    FROM query_table(links) AS link
    INNER JOIN scales AS source_scales
        ON link.model = source_scales.model AND link.source = source_scales.doc_id
    INNER JOIN scales AS target_scales
        ON link.model = target_scales.model AND link.target = target_scales.doc_id
)
