-- The text weight of an edge in an atlas map, given compute_text_boost of both endpoints.

CREATE OR REPLACE TEMP MACRO apply_text_boosts(text_weight, source_boost, target_boost) AS
text_weight * (1 + source_boost + target_boost)
