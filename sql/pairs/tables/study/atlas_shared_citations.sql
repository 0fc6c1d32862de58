-- The shared references and shared citing papers that atlas uses in the study. Empty if atlas is
-- skipped.
-- Grain: one row per shared citation and paper.
-- Partitions: pair_partitions

SELECT is_coupling, shared_id, doc_id, scaled_factor
FROM find_shared_citations('corpus')
WHERE 'atlas' IN (SELECT models.model FROM models)
