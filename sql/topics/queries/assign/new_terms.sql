-- The terms of the new papers. A term outside the map's vocabulary has no term_id and no weight,
-- and the idf of a term of one paper. Weights are integer thousandths.
-- Input relations: new_papers.

WITH texts AS (
    SELECT position AS doc_id, title, abstract, mesh FROM new_papers
),

corpus AS (
    SELECT
        max(idf + ln(paper_count)) AS max_idf,
        bool_or(starts_with(term, 'mesh:')) AS has_mesh
    FROM vocabulary
)

SELECT
    counts.doc_id AS position,
    vocabulary.term_id,
    counts.term_count,
    coalesce(vocabulary.idf, corpus.max_idf) AS idf,
    round(
        1000 * compute_term_weight(vocabulary.idf, counts.term_count, counts.paper_length)
    )::INTEGER AS weight
FROM extract_terms('texts') AS counts
CROSS JOIN corpus
LEFT JOIN vocabulary ON counts.term = vocabulary.term
-- Headings that the corpus's source does not provide are no evidence of another subject.
WHERE corpus.has_mesh OR NOT starts_with(counts.term, 'mesh:')
