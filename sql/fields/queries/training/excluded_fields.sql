-- The fields that have fewer than field_min_papers examples and are excluded from the models.

SELECT field
FROM field_sizes
WHERE NOT is_trainable
ORDER BY field
