-- The number of examples per field. A field with too few is excluded from the models.
-- Grain: one row per field of any listed journal.
-- Columns:
--   example_count: Number of distinct labelled papers.
--   example_fraction: example_count as a fraction of all labelled papers.
--   is_trainable: Whether example_count reaches the setting field_min_papers.

WITH listed_fields AS (
    SELECT DISTINCT unnest(fields) AS field FROM listed_journals
),

examples AS (
    SELECT unnest(fields) AS field FROM field_examples
)

SELECT
    listed_fields.field,
    count(examples.field) AS example_count,
    example_count / (SELECT nullif(count(*), 0) FROM field_examples) AS example_fraction,
    example_count >= getvariable('field_min_papers') AS is_trainable
FROM listed_fields
LEFT JOIN examples ON listed_fields.field = examples.field
GROUP BY listed_fields.field
ORDER BY listed_fields.field
