-- The number of distinct paper keys in a custom model's file that match no loaded paper.
-- Input relations: paper_keys (paper_key).

SELECT count(DISTINCT paper_keys.paper_key) AS unmatched_count
FROM paper_keys
LEFT JOIN aliases ON paper_keys.paper_key = aliases.alias AND aliases.role = 'study'
WHERE
    coalesce(aliases.doc_id, paper_keys.paper_key) NOT IN (SELECT documents.doc_id FROM documents)
