-- Each paper's row index in the paper-term matrix. Papers with the same highest-weight term are
-- adjacent, which improves the CPU cache locality of the search.
-- Parameters: vectors_table (doc_id, term_id, weight).

SELECT
    doc_id,
    count(*) AS entry_count,
    max(term_id) AS max_term_id,
    (row_number() OVER (ORDER BY max((weight, term_id)), doc_id) - 1)::INTEGER AS row_index
FROM query_table(getvariable('vectors_table'))
GROUP BY doc_id
