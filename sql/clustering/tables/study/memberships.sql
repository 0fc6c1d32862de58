-- Each corpus paper's cluster in each model, at each nested level, with the main seed.
-- Grain: one row per model, level and corpus paper.
-- Stored as: view
-- Public: Study

SELECT runs.model, run_memberships.level, run_memberships.doc_id, run_memberships.cluster
FROM run_memberships
INNER JOIN runs ON run_memberships.run_id = runs.run_id
WHERE runs.is_main
