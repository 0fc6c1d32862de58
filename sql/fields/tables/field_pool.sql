-- The candidates for training the field models: loaded papers and those given with --training.
-- Grain: one row per paper.
-- Stored as: view
-- Columns:
--   keywords: Keywords.
--   mesh: MeSH descriptors.
--   is_training: Whether the paper was loaded only for training.

SELECT doc_id, title, abstract, journal, issns, keywords, mesh, false AS is_training
FROM documents
UNION ALL
SELECT doc_id, title, abstract, journal, issns, keywords, mesh, true AS is_training
FROM training_documents
WHERE doc_id NOT IN (SELECT documents.doc_id FROM documents)
