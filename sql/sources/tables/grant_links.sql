-- Which loaded papers acknowledge which grants.
-- Grain: one row per grant and paper.
-- Public: Papers

SELECT DISTINCT grant_id, doc_id
FROM grant_mentions
WHERE grant_id IS NOT NULL
ORDER BY grant_id, doc_id
