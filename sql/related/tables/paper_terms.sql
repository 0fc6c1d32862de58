-- Each paper as a vector of term weights. A related score is the dot product of two of them.
-- Grain: one row per paper and term of the vocabulary.
-- Columns:
--   weight: The term's weight (Lin & Wilbur 2007), to three decimals.

SELECT
    term_counts.doc_id,
    vocabulary.term_id,
    round(
        compute_term_weight(vocabulary.idf, term_counts.term_count, term_counts.paper_length), 3
    ) AS weight
FROM term_counts
INNER JOIN vocabulary ON term_counts.term = vocabulary.term
