-- Equal ranges of the paper-term matrix's rows, such that the search needs about `memory_bytes`.
-- Grain: one row per partition; none if the matrix is empty.
-- Parameters: memory_bytes.
-- Inputs: matrix_rows.

WITH sizes AS (
    SELECT
        count(*) AS paper_count,
        max(max_term_id) + 1 AS term_count,
        -- A partition has the rows' candidates and scores, and two copies of their terms.
        4000 * paper_count + 24 * sum(entry_count) AS partitioned_bytes,
        -- The neighbors that are expanded are not partitioned.
        greatest(
            getvariable('memory_bytes') - 700 * paper_count, getvariable('memory_bytes') / 10
        ) AS available_bytes
    FROM matrix_rows
),

partitioning AS (
    SELECT ceil(paper_count / ceil(partitioned_bytes / available_bytes))::INTEGER AS max_row_count
    FROM sizes
)

SELECT
    min(matrix_rows.row_index) AS first_row,
    count(*) AS row_count,
    (SELECT sizes.term_count FROM sizes) AS term_count
FROM matrix_rows
CROSS JOIN partitioning
GROUP BY matrix_rows.row_index // partitioning.max_row_count
ORDER BY first_row
