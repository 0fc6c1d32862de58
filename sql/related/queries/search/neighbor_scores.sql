-- The result of the neighbor search, with row indices replaced by doc_ids.
-- Inputs: matrix_rows; neighbor_entries (Arrow; dot products of weights scaled by 1000).

SELECT papers.doc_id, neighbors.doc_id AS neighbor_id, neighbor_entries.dot_product / 1e6 AS score
FROM neighbor_entries
INNER JOIN matrix_rows AS papers ON neighbor_entries.row_index = papers.row_index
INNER JOIN matrix_rows AS neighbors ON neighbor_entries.neighbor_index = neighbors.row_index
