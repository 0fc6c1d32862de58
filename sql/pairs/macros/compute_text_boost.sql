-- Aggregate over one paper's atlas edges: the multiple of its text weight that must be added for
-- its weighted degree to reach `min_weighted_degree`.

CREATE OR REPLACE TEMP MACRO compute_text_boost(citation_weight, text_weight) AS
coalesce(
    greatest(
        0, get_atlas_constant('min_weighted_degree') - exact_sum(citation_weight + text_weight)
    ) / nullif(exact_sum(text_weight), 0),
    0
)
