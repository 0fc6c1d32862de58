-- Each field's example count and metadata, and the F1 of `best` in held-out specialist journals.

SELECT
    field_sizes.field,
    example_count,
    abstract_fraction,
    keywords_fraction,
    mesh_fraction,
    two_of_three_fraction,
    2 * hit_count / nullif(true_count + given_count, 0) AS f1
FROM field_sizes
LEFT JOIN field_metadata ON field_sizes.field = field_metadata.field
LEFT JOIN field_outcomes
    ON
        field_sizes.field = field_outcomes.field
        AND model = 'best'
        AND split = 'journal'
        AND is_specialist
ORDER BY example_count DESC, field_sizes.field ASC
