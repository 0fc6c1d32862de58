-- The model inputs of the sampled papers: in lower case, without accents or punctuation.
-- Grain: one row per paper in field_samples.
-- Columns:
--   duplicate_key: Hash that is equal for duplicates of the paper.
--   keywords: The paper's keywords, concatenated.
--   mesh: The paper's MeSH headings, concatenated.
--   journal_fold: Fold of the journal name, from 1 to 5.
--   can_vote: For each fastText model, whether the paper has enough text.
--   labels: The trainable fields of the paper's journal.

WITH sampled AS (
    SELECT doc_id, title, abstract, journal, keywords, mesh
    FROM field_pool
    WHERE doc_id IN (SELECT field_samples.doc_id FROM field_samples)
)

SELECT
    texts.doc_id,
    duplicate_key, title, abstract, keywords, mesh, journal, texts.journal_fold, can_vote,
    list_sort(
        list_intersect(
            field_examples.fields, (
                SELECT list(field) FROM field_sizes
                WHERE is_trainable
            )
        )
    ) AS labels,
    field_examples.shuffle_key
FROM extract_field_texts('sampled') AS texts
INNER JOIN field_examples ON texts.doc_id = field_examples.doc_id
