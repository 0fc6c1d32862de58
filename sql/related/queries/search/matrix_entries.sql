-- The entries of one partition of the paper-term matrix, with its rows indexed from 0. Weights are
-- scaled to integers, so dot products are exact.
-- Parameters: vectors_table (doc_id, term_id, weight), first_row, row_count.
-- Inputs: matrix_rows.

SELECT
    (matrix_rows.row_index - getvariable('first_row'))::INTEGER AS row_index,
    vectors.term_id,
    round(1000 * vectors.weight)::INTEGER AS weight
FROM query_table(getvariable('vectors_table')) AS vectors
INNER JOIN matrix_rows ON vectors.doc_id = matrix_rows.doc_id
WHERE
    matrix_rows.row_index >= getvariable('first_row')
    AND matrix_rows.row_index < getvariable('first_row') + getvariable('row_count')
