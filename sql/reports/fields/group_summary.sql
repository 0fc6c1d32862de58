-- The coverage and the accuracy of the four-digit groups. One row.

SELECT
    exists(
        SELECT 1 FROM field_models
        WHERE field_models.model = 'group'
    ) AS has_model,
    (SELECT coalesce(sum(paper_count), 0) FROM count_group_papers()) AS paper_count,
    count(DISTINCT field_group_code) AS trainable_count,
    max(true_count) FILTER (WHERE field_group IS NULL) AS test_count,
    max(given_count / true_count) FILTER (WHERE field_group IS NULL AND model = 'group')
        AS assigned_fraction,
    max(precision) FILTER (WHERE field_group IS NULL AND model = 'group') AS precision,
    max(precision) FILTER (WHERE field_group IS NULL AND model = 'group_content')
        AS content_precision
FROM field_group_scores
