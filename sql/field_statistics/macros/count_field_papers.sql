-- Papers per field by each method, ranked by the count of `best`. A paper with several fields
-- counts fractionally in each. The last row, with a NULL field, counts papers without a field.

CREATE OR REPLACE TEMP MACRO count_field_papers() AS TABLE (
    WITH article_level AS (
        SELECT
            article_field AS field,
            sum(paper_count::DECIMAL(18, 6)) FILTER (WHERE method = 'best') AS best_total,
            sum(paper_count::DECIMAL(18, 6)) FILTER (WHERE method = 'vote') AS vote_total
        FROM field_transitions
        GROUP BY article_field
    ),

    journal_level AS (
        SELECT journal_field AS field, sum(paper_count::DECIMAL(18, 6)) AS journal_total
        FROM field_transitions
        WHERE method = 'best'
        GROUP BY journal_field
    ),

    field_names AS (
        SELECT field FROM field_sizes
        UNION ALL
        SELECT NULL AS field
    )

    SELECT
        field_names.field,
        coalesce(article_level.best_total, 0)::DOUBLE AS best_count,
        coalesce(article_level.vote_total, 0)::DOUBLE AS vote_count,
        coalesce(journal_level.journal_total, 0)::DOUBLE AS journal_count,
        best_count / nullif(sum(best_count) OVER (), 0) AS best_fraction,
        row_number() OVER (
            ORDER BY field_names.field IS NULL, best_count DESC, field_names.field ASC
        ) AS position
    FROM field_names
    LEFT JOIN article_level ON field_names.field IS NOT DISTINCT FROM article_level.field
    LEFT JOIN journal_level ON field_names.field IS NOT DISTINCT FROM journal_level.field
)
