-- One row per method, with its transition matrix. Rows and columns are in the order of fields.sql,
-- and a journal-level field without papers has no row. A fraction under 0.5% is not printed,
-- and a narrow screen omits one under 5%.

WITH field_positions AS (
    SELECT field, position FROM count_field_papers()
),

row_totals AS (
    SELECT method, journal_field, sum(paper_count::DECIMAL(18, 6))::DOUBLE AS paper_count
    FROM field_transitions
    GROUP BY method, journal_field
),

matrix_rows AS (
    SELECT
        row_totals.method,
        row_fields.field,
        row_fields.position,
        row_totals.paper_count,
        list(
            {
                'field': column_fields.field,
                'is_minor': coalesce(entries.paper_fraction, 0) < 0.05,
                'fraction': coalesce(entries.paper_fraction, 0),
                'is_printed': coalesce(entries.paper_fraction, 0) >= 0.005
            } ORDER BY column_fields.position
        ) AS cells
    FROM row_totals
    INNER JOIN field_positions AS row_fields
        ON row_totals.journal_field IS NOT DISTINCT FROM row_fields.field
    CROSS JOIN field_positions AS column_fields
    LEFT JOIN field_transitions AS entries
        ON
            row_totals.method = entries.method
            AND row_totals.journal_field IS NOT DISTINCT FROM entries.journal_field
            AND column_fields.field IS NOT DISTINCT FROM entries.article_field
    GROUP BY row_totals.method, row_fields.field, row_fields.position, row_totals.paper_count
)

SELECT
    methods.method,
    coalesce(list(matrix_rows ORDER BY position) FILTER (WHERE position IS NOT NULL), [])
        AS matrix
FROM unnest(['best', 'vote']) AS methods (method)
LEFT JOIN matrix_rows ON methods.method = matrix_rows.method
GROUP BY methods.method
ORDER BY methods.method
