-- The failed downloads that still matter, each with a sentence for reports and messages. One stops
-- mattering when its papers are unloaded or, for the ERA list, when any such list is loaded.
-- Grain: one row per row of failed_downloads that remains.

WITH datasets (dataset, content) AS (
    VALUES
        ('icite', 'iCite''s references and citation counts'),
        ('reporter', 'RePORTER''s NIH grant links'),
        ('related', 'NLM''s related-article scores'),
        ('era', 'The ERA journal list, which defines Fields of Research,'),
        ('training', 'The training sample for Fields of Research')
)

SELECT
    failed_downloads.dataset,
    failed_downloads.path,
    failed_downloads.query,
    failed_downloads.pmids,
    failed_downloads.sample_source,
    failed_downloads.sample_size,
    failed_downloads.is_refresh,
    failed_downloads.error,
    concat(
        datasets.content,
        ' could not be downloaded',
        ' for the query “' || failed_downloads.query || '”',
        CASE
            WHEN failed_downloads.is_refresh THEN ', so the refresh was not applied'
        END,
        '.'
    ) AS description
FROM failed_downloads
INNER JOIN datasets ON failed_downloads.dataset = datasets.dataset
WHERE
    failed_downloads.dataset = 'training'
    OR (
        failed_downloads.dataset = 'era'
        AND 'ERA journal list' NOT IN (SELECT sources.format FROM sources)
    )
    OR EXISTS (
        SELECT 1 FROM sources
        WHERE starts_with(sources.path, failed_downloads.path)
    )
ORDER BY failed_downloads.path, failed_downloads.dataset
