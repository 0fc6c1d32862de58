-- The reason why study.html is not written.
-- Grain: one row; none if a model was clustered.
-- Parameters: study, min_references, min_related_scores.

WITH emptying_step AS (
    SELECT
        arg_min(step, position) AS step,
        format('{:,}', arg_min(lost_count, position)) AS lost_count
    FROM corpus_funnel
    WHERE paper_count = 0
)

SELECT
    CASE
        WHEN NOT getvariable('study') THEN 'the setting study is false.'
        WHEN step IS NULL
            THEN (
                SELECT
                    'every model was skipped: '
                    || string_agg(DISTINCT skipped.reason, '; ' ORDER BY skipped.reason) || '.'
                FROM skipped_models AS skipped
            )
        WHEN step = 'loaded' AND EXISTS (SELECT 1 FROM documents)
            THEN 'no paper matches the setting document_filter.'
        WHEN step = 'loaded'
            THEN 'the warehouse holds no papers. Give `run-all` files of papers, or --query.'
        ELSE
            'the study''s corpus is empty. All papers that reached its filter on ' || step || ' ('
            || lost_count || ') were removed by ' || CASE step
                WHEN 'years' THEN 'the settings first_year and last_year.'
                WHEN 'journals' THEN 'the setting excluded_journals.'
                WHEN 'references'
                    THEN format(
                        'the setting min_references = {}.',
                        getvariable('min_references')
                    )
                WHEN 'related scores'
                    THEN format(
                        'the setting min_related_scores = {}.',
                        getvariable('min_related_scores')
                    )
            END
    END AS reason
FROM emptying_step
WHERE NOT EXISTS (SELECT 1 FROM relative_accuracy)
