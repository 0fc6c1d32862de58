-- The model inputs of the papers in field_group_samples, normalized as in field_sample_texts.
-- Grain: one row per paper.
-- Columns:
--   keywords: The paper's keywords, concatenated.
--   mesh: The paper's MeSH headings, concatenated.
--   journal_fold: As in field_examples.
--   labels: As in field_group_samples.

WITH sampled AS (
    SELECT doc_id, title, abstract, journal, keywords, mesh
    FROM field_pool
    WHERE doc_id IN (SELECT field_group_samples.doc_id FROM field_group_samples)
)

SELECT
    texts.doc_id, title, abstract, keywords, mesh, journal, samples.journal_fold, labels,
    shuffle_key
FROM extract_field_texts('sampled') AS texts
INNER JOIN field_group_samples AS samples ON texts.doc_id = samples.doc_id
