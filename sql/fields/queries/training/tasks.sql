-- The models to train, slowest first. Those with is_stored classify papers; the others are only
-- evaluated.

WITH tasks AS (
    SELECT
        split,
        sampling,
        model,
        split = 'random' AND sampling <> 'random' AS is_stored,
        position
    FROM (
        SELECT DISTINCT split, sampling FROM field_samples
        WHERE sampling <> 'test'
    ) AS samples
    INNER JOIN
        unnest(['abstract', 'best', 'mesh', 'title', 'keywords', 'journal'])
        WITH ORDINALITY AS models (model, position)
        ON (model = 'best') = (sampling = 'all')
    UNION ALL
    SELECT
        'journal' AS split, 'group' AS sampling, 'group' AS model, true AS is_stored, 2 AS position
    WHERE EXISTS (SELECT 1 FROM field_group_samples)
)

SELECT split, sampling, model, is_stored
FROM tasks
ORDER BY position, split, sampling
