-- The source warehouse's models, with the columns of imported_field_models.
-- Parameters: source_warehouse (its file name).

SELECT
    model,
    weights,
    getvariable('source_warehouse') AS source_warehouse,
    exists(
        SELECT 1 FROM sources
        WHERE is_synthetic
    ) AS is_synthetic
FROM field_models
ORDER BY model
