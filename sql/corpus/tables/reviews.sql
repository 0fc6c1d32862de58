-- The authoritative papers of Eq. 6: corpus papers with `review_references` references, of which
-- `review_inside_references` are in the corpus. A random half is held out: held-out runs omit these
-- papers from the graph and are evaluated on their references.
-- Grain: one row per paper.
-- Columns:
--   corpus_reference_count: Number of its references that are in the corpus.
--   is_held_out: True if held-out runs omit the paper.
--   bucket: Random bucket, 0 to 99; the unit that the bootstrap resamples.

WITH candidates AS (
    SELECT corpus.doc_id
    FROM corpus
    INNER JOIN reference_counts ON corpus.doc_id = reference_counts.doc_id
    INNER JOIN documents ON corpus.doc_id = documents.doc_id
    WHERE
        reference_counts.reference_count >= getvariable('review_references')
        AND (getvariable('review_year') IS NULL OR documents.year = getvariable('review_year'))
),

eligible_papers AS (
    SELECT citing AS doc_id, count(*) AS corpus_reference_count
    FROM citations
    WHERE
        citing IN (SELECT candidates.doc_id FROM candidates)
        AND cited IN (SELECT corpus.doc_id FROM corpus)
    GROUP BY citing
    HAVING count(*) >= getvariable('review_inside_references')
)

SELECT
    doc_id,
    corpus_reference_count,
    row_number() OVER (ORDER BY seeded_uniform(doc_id, 'held out'), doc_id) % 2 = 0 AS is_held_out,
    (row_number() OVER (ORDER BY seeded_uniform(doc_id, 'bucket'), doc_id) % 100)::INTEGER AS bucket
FROM eligible_papers
